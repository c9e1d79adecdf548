"""Pydantic rejects at the next node."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    text: str
    tags: list[str] = []
    count: int = 0


def extract(state: State):
    return {"tags": state.text.strip()}


def tally(state: State):
    return {"count": len(state.tags)}


builder = StateGraph(State)
builder.add_node("extract", extract)
builder.add_node("tally", tally)
builder.add_edge(START, "extract")
builder.add_edge("extract", "tally")
builder.add_edge("tally", END)
graph = builder.compile()
