"""One mapped row is bad."""

import operator
from dataclasses import dataclass
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    cells: list[str]
    values: Annotated[list[float], operator.add]


@dataclass
class Cell:
    text: str


def fan_out(state: State):
    return [Send("convert", Cell(c)) for c in state["cells"]]


async def convert(state: Cell):
    return {"values": [float(state.text)]}


builder = StateGraph(State)
builder.add_node("convert", convert)
builder.add_conditional_edges(START, fan_out, ["convert"])
builder.add_edge("convert", END)
graph = builder.compile()
