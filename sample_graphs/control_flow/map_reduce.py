"""Map-reduce with Send

One `Send` for each review runs `score` three times in a single step. Watch each task get only its own
payload, and the reducer gather the results for `summarise`.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send

SENTIMENT = {"great": 1, "fast": 1, "love": 1, "slow": -1, "broken": -1}


class State(TypedDict, total=False):
    text: str
    reviews: list[str]
    scores: Annotated[list[int], operator.add]
    summary: str


class Review(TypedDict):
    review: str


def split(state: State):
    return {"reviews": [part.strip() for part in state["text"].split(".") if part.strip()]}


def fan_out(state: State):
    return [Send("score", {"review": review}) for review in state["reviews"]]


def score(state: Review):
    return {"scores": [sum(SENTIMENT.get(word, 0) for word in state["review"].lower().split())]}


def summarise(state: State):
    positive = sum(points > 0 for points in state["scores"])
    return {"summary": f"{positive} of {len(state['scores'])} reviews are positive"}


builder = StateGraph(State)
builder.add_node(split)
builder.add_node(score)
builder.add_node(summarise)
builder.add_edge(START, "split")
builder.add_conditional_edges("split", fan_out, ["score"])
builder.add_edge("score", "summarise")
builder.add_edge("summarise", END)
graph = builder.compile()

INPUT = {"text": "Great kettle and fast delivery. The lid arrived broken. I love the colour."}
