"""Summarise a note."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Note(BaseModel):
    text: str | None = None
    author: str | None = None
    summary: str | None = None


builder = StateGraph(Note)
builder.add_node("summarise", lambda s: Note(summary=s.text[:1]))
builder.add_edge(START, "summarise")
graph = builder.compile()
