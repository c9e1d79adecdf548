"""Count tokens."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Usage(TypedDict, total=False):
    tokens: Annotated[int, operator.add]
    summary: str


def summarise(state: Usage):
    return {"summary": "done", "tokens": state["tokens"] + 20}


builder = StateGraph(Usage)
builder.add_node(summarise)
builder.add_edge(START, "summarise")
graph = builder.compile()
