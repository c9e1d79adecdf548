"""Resize a picture."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Size(BaseModel):
    width: int


class Picture(Size):
    scale: float = 1.0


def resize(state: Size):
    return {"width": int(state.width * getattr(state, "scale", 1))}


builder = StateGraph(Picture)
builder.add_node(resize)
builder.add_edge(START, "resize")
graph = builder.compile()
