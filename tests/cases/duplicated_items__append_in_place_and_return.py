"""Append in place and return."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    history: Annotated[list[str], operator.add]


def chat(state: State):
    history = state["history"]
    history.append("bot: hello")
    return {"history": history}


builder = StateGraph(State)
builder.add_node("chat", chat)
builder.add_edge(START, "chat")
builder.add_edge("chat", END)
graph = builder.compile()
