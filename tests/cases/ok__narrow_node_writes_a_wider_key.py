"""Count words."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Text(BaseModel):
    text: str


class Article(Text):
    author: str
    words: int = 0


def count(state: Text):
    return {"words": len(state.text.split())}


builder = StateGraph(Article)
builder.add_node(count)
builder.add_edge(START, "count")
graph = builder.compile()
