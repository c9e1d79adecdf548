"""Nested models written as dicts."""

from enum import Enum

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Stage(Enum):
    NEW = "new"
    PRICED = "priced"


class Line(BaseModel):
    sku: str
    price: float


class State(BaseModel):
    text: str
    lines: list[Line] = []
    stage: Stage = Stage.NEW
    total: float = 0


def parse(state: State):
    return {"lines": [{"sku": state.text, "price": 2}], "stage": "priced"}


def total(state: State):
    return {"total": sum(line.price for line in state.lines)}


builder = StateGraph(State)
builder.add_node("parse", parse)
builder.add_node("total", total)
builder.add_edge(START, "parse")
builder.add_edge("parse", "total")
builder.add_edge("total", END)
graph = builder.compile()
