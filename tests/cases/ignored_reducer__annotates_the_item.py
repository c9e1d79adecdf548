"""Collect scores."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Quiz(TypedDict, total=False):
    team: str
    scores: list[Annotated[int, operator.add]]


builder = StateGraph(Quiz)
builder.add_sequence([("round_one", lambda s: {"scores": [7]}), ("round_two", lambda s: {"scores": [9]})])
builder.add_edge(START, "round_one")
graph = builder.compile()
