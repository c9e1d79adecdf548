"""Size some images."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Album(TypedDict, total=False):
    files: list[str]
    sizes: Annotated[list[int], operator.add]


class Sizer:
    def __init__(self, scale):
        self.scale = scale

    async def __call__(self, job):
        return {"size": [len(job["file"]) * self.scale]}


builder = StateGraph(Album)
builder.add_node("size", Sizer(100))
builder.add_conditional_edges(START, lambda s: [Send("size", {"file": f}) for f in s["files"]], ["size"])
graph = builder.compile()
