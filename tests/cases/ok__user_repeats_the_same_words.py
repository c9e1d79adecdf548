"""User repeats the same words."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    script: list[str]
    history: Annotated[list[dict], operator.add]


def listen(state: State):
    return {"history": [{"role": "user", "content": state["script"][len(state["history"])]}]}


def route(state: State):
    return "listen" if len(state["history"]) < len(state["script"]) else END


builder = StateGraph(State)
builder.add_node("listen", listen)
builder.add_edge(START, "listen")
builder.add_conditional_edges("listen", route, ["listen", END])
graph = builder.compile()
