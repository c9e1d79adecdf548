"""Optional then parallel crash."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    chunks: list[str]
    summaries: Annotated[list[str], operator.add] | None


class Chunk(TypedDict):
    text: str


def fan_out(state: State):
    return [Send("summarise", {"text": c}) for c in state["chunks"]]


def summarise(state: Chunk):
    return {"summaries": [state["text"].upper()]}


builder = StateGraph(State)
builder.add_node("summarise", summarise)
builder.add_conditional_edges(START, fan_out, ["summarise"])
builder.add_edge("summarise", END)
graph = builder.compile()
