"""Forward a call."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Call(TypedDict, total=False):
    urgent: bool
    handled_by: str


builder = StateGraph(Call)
builder.add_node("answer", lambda s: Command(goto="manager") if s["urgent"] else {})
builder.add_edge(START, "answer")
builder.add_node("manager", lambda s: {"handled_by": "manager"})
builder.add_node("clerk", lambda s: {"handled_by": "clerk"})
builder.add_conditional_edges("answer", lambda s: END if s["urgent"] else "clerk", ["clerk", END])
graph = builder.compile()
