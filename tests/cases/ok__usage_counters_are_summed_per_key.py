from collections import Counter
from functools import partial
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def add_usage(a: dict, b: dict) -> dict:
    return dict(Counter(a) + Counter(b))


class Run(TypedDict):
    text: str
    usage: Annotated[dict[str, int], add_usage]


def call_model(state: Run, transform):
    return {"text": transform(state["text"]), "usage": {"input": 12, "output": len(state["text"])}}


g = StateGraph(Run).add_sequence(
    [("title", partial(call_model, transform=str.title)), ("shout", partial(call_model, transform=str.upper))]
)
graph = g.add_edge(START, "title").compile()
