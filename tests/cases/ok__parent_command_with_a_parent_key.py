"""Escalate a ticket."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Desk(TypedDict):
    issue: str


class Support(Desk, total=False):
    reason: str
    owner: str


def escalate(state: Desk):
    return Command(graph=Command.PARENT, goto="engineer", update={"reason": "cannot fix " + state["issue"]})


inner = StateGraph(Desk)
inner.add_node(escalate)
inner.add_edge(START, "escalate")
builder = StateGraph(Support)
builder.add_node("frontline", inner.compile())
builder.add_edge(START, "frontline")
builder.add_node("engineer", lambda s: {"owner": "engineering: " + s["reason"]})
graph = builder.compile()
