"""Sing a line."""

import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Song(BaseModel):
    line: Annotated[str, operator.add]


builder = StateGraph(Song)
builder.add_sequence([("verse", lambda s: {"line": "la"}), ("chorus", lambda s: {"line": "lala land"})])
builder.add_edge(START, "verse")
graph = builder.compile()
