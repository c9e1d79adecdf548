"""Preview a discount."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Product(BaseModel):
    name: str
    price: float


class Sale(BaseModel):
    product: Product
    teaser: str = ""
    charged: float = 0


def load(state: Sale):
    return {"product": Product(name=state.product.name.title(), price=state.product.price)}


def preview(state: Sale):
    item = state.product
    item.price /= 2
    return {"teaser": f"Members pay {item.price}"}


builder = StateGraph(Sale)
builder.add_sequence([load, preview, ("charge", lambda s: {"charged": s.product.price})])
builder.add_edge(START, "load")
graph = builder.compile()
