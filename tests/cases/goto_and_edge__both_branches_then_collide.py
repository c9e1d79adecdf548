"""Both branches then collide."""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    text: str
    reply: str


def guard(state: State) -> Command[Literal["refuse", "assist"]]:
    return Command(goto="refuse" if "password" in state["text"] else "assist")


def refuse(state: State):
    return {"reply": "I cannot help"}


def assist(state: State):
    return {"reply": "Sure"}


builder = StateGraph(State)
builder.add_node("guard", guard)
builder.add_node("assist", assist)
builder.add_node("refuse", refuse)
builder.add_edge(START, "guard")
builder.add_edge("guard", "assist")
builder.add_edge("assist", END)
builder.add_edge("refuse", END)
graph = builder.compile()
