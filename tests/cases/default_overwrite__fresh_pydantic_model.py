"""Summarise a thread."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Thread(BaseModel):
    text: str
    language: str = "en"
    summary: str = ""


def summarise(state: Thread) -> Thread:
    return Thread(text=state.text, summary=state.text[:1])


builder = StateGraph(Thread)
builder.add_node(summarise)
builder.add_edge(START, "summarise")
graph = builder.compile()
