"""Render a page in print style."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Site(TypedDict, total=False):
    style: dict[str, str]
    pages: Annotated[list[str], operator.add]
    home: str


class Job(TypedDict):
    style: dict[str, str]


def render(job: Job):
    job["style"]["colour"] = "black"
    return {"pages": [f"print page in {job['style']['colour']}"]}


builder = StateGraph(Site)
builder.add_sequence([render, ("home_page", lambda s: {"home": "home page in " + s["style"]["colour"]})])
builder.add_conditional_edges(START, lambda s: [Send("render", {"style": s["style"]})], ["render"])
graph = builder.compile()
