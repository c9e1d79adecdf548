"""Escalate a ticket."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Desk(TypedDict, total=False):
    issue: str
    reason: str


class Support(TypedDict, total=False):
    issue: str
    owner: str


def escalate(state: Desk):
    return Command(graph=Command.PARENT, goto="engineer", update={"reason": "cannot fix " + state["issue"]})


inner = StateGraph(Desk)
inner.add_node(escalate)
inner.add_edge(START, "escalate")
builder = StateGraph(Support)
builder.add_node("frontline", inner.compile(), destinations=("engineer",))
builder.add_node("engineer", lambda s: {"owner": "engineering"})
builder.add_edge(START, "frontline")
graph = builder.compile()
