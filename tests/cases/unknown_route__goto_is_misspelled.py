"""Hand off a call."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Call(TypedDict, total=False):
    topic: str
    team: str


def answer(state: Call):
    return Command(goto="Billing" if state["topic"] == "bill" else "billing")


builder = StateGraph(Call)
builder.add_node(answer)
builder.add_edge(START, "answer")
builder.add_node("billing", lambda s: {"team": "billing"})
graph = builder.compile()
