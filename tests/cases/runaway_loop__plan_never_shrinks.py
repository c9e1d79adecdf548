"""Plan never shrinks."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    plan: list[str]
    done: Annotated[list[str], operator.add]


def execute(state: State):
    return {"done": [state["plan"][0]]}


def route(state: State):
    return "execute" if state["plan"] else END


builder = StateGraph(State)
builder.add_node("execute", execute)
builder.add_edge(START, "execute")
builder.add_conditional_edges("execute", route, ["execute", END])
graph = builder.compile()
