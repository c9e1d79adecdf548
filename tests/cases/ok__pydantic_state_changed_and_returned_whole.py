from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Line(BaseModel):
    sku: str
    qty: int


class Cart(BaseModel):
    customer: str
    tier: str = "basic"
    lines: list[Line] = []
    units: int = 0


def drop_empty(state: Cart) -> Cart:
    state.lines = [line for line in state.lines if line.qty]
    return state


def count(state: Cart) -> Cart:
    return Cart(**{**state.model_dump(), "units": sum(line.qty for line in state.lines)})


graph = StateGraph(Cart).add_sequence([drop_empty, count]).add_edge(START, "drop_empty").compile()
