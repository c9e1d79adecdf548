"""Process batches."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Import(TypedDict, total=False):
    page: int
    batch: list[int]
    total: Annotated[int, operator.add]


def fetch(state: Import):
    return {"batch": [state["page"] * 10 + n for n in (1, 2)], "page": state["page"] + 1}


builder = StateGraph(Import)
builder.add_sequence([fetch, ("consume", lambda s: {"total": sum(s["batch"])})])
builder.add_edge(START, "fetch")
builder.add_conditional_edges("consume", lambda s: "fetch" if s["page"] < 3 else END)
graph = builder.compile()
