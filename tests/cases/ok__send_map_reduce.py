"""Score reviews in parallel and tally them."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class Survey(TypedDict, total=False):
    reviews: list[str]
    praise: list[str]
    scores: Annotated[list[int], operator.add]
    positive: int


class Task(TypedDict):
    review: str
    praise: list[str]


def per_review(state: Survey):
    return [Send("score", {"review": review, "praise": state["praise"]}) for review in state["reviews"]]


async def score(state: Task):
    liked = any(word in state["praise"] for word in state["review"].split())
    return {"scores": [int(liked)]}


async def tally(state: Survey):
    return {"positive": sum(state["scores"])}


builder = StateGraph(Survey)
builder.add_node(score)
builder.add_node(tally)
builder.add_conditional_edges(START, per_review, ["score"])
builder.add_edge("score", "tally")
builder.add_edge("tally", END)
graph = builder.compile()
