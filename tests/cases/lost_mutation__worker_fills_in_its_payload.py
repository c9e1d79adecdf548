"""Grade essays in parallel."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Batch(TypedDict):
    essays: list[str]
    graded: Annotated[int, operator.add]


def grade(job: dict):
    job["mark"] = len(job["essay"])
    return {"graded": 1}


builder = StateGraph(Batch).add_node(grade)
builder.add_conditional_edges(START, lambda state: [Send("grade", {"essay": e}) for e in state["essays"]])
graph = builder.compile()
