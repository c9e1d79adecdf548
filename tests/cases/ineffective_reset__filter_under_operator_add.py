"""Close finished tasks."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Todo(TypedDict):
    tasks: Annotated[list[str], operator.add]


def still_open(tasks):
    return [task for task in tasks if not task.startswith("done")]


builder = StateGraph(Todo)
builder.add_node("prune", lambda state: {"tasks": still_open(state["tasks"])})
builder.add_edge(START, "prune")
graph = builder.compile()
