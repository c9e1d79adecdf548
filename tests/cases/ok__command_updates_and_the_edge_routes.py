"""Stamp a form."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Form(TypedDict, total=False):
    form: str
    stamped: bool
    filed: bool


builder = StateGraph(Form)
builder.add_sequence(
    [("stamp", lambda s: Command(update={"stamped": True})), ("file", lambda s: {"filed": s["stamped"]})]
)
builder.add_edge(START, "stamp")
graph = builder.compile()
