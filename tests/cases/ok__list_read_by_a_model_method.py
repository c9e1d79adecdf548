"""Normalise tags."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Post(BaseModel):
    tags: list[str]

    def lowered(self):
        return [tag.lower() for tag in self.tags]


builder = StateGraph(Post)
builder.add_node("normalise", lambda s: {"tags": s.lowered()})
builder.add_edge(START, "normalise")
graph = builder.compile()
