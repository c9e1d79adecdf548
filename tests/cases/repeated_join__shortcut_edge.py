"""Publish a post."""

import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Post(BaseModel):
    text: str
    picture: str = ""
    published: Annotated[list[str], operator.add] = []


builder = StateGraph(Post)
builder.add_sequence(
    [
        ("draft", lambda s: {"text": s.text.title()}),
        ("illustrate", lambda s: {"picture": "cat.png"}),
        ("publish", lambda s: {"published": [f"{s.text} [{s.picture}]"]}),
    ]
)
builder.add_edge(START, "draft")
builder.add_edge("draft", "publish")
graph = builder.compile()
