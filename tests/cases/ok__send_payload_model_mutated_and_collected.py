"""Send payload model mutated and collected."""

import operator
from dataclasses import dataclass
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


@dataclass
class Page:
    url: str
    status: int = 0


class State(TypedDict):
    urls: list[str]
    pages: Annotated[list[Page], operator.add]


def fan_out(state: State):
    return [Send("fetch", Page(u)) for u in state["urls"]]


def fetch(state: Page):
    state.status = 200
    return {"pages": [state]}


builder = StateGraph(State)
builder.add_node("fetch", fetch)
builder.add_conditional_edges(START, fan_out, ["fetch"])
builder.add_edge("fetch", END)
graph = builder.compile()
