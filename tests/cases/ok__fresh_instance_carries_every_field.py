"""Rename a product."""

from dataclasses import dataclass

from langgraph.graph import START, StateGraph


@dataclass
class Product:
    name: str = ""
    stock: int = 0
    on_sale: bool = False


builder = StateGraph(Product)
builder.add_node("rename", lambda s: Product(name=s.name.title(), stock=s.stock, on_sale=False))
builder.add_edge(START, "rename")
graph = builder.compile()
