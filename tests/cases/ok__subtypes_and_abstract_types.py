"""Describe some data."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph


class Mood(StrEnum):
    CALM = "calm"


class Stats(TypedDict, total=False):
    text: str
    words: Sequence[str]
    counts: dict[str, int]
    groups: Mapping[str, list[str]]
    mood: str
    weights: list[float]
    key: Callable[[str], int]
    extra: Any
    either: int | str


def describe(state: Stats):
    words = tuple(state["text"].split())
    return {
        "words": words,
        "counts": Counter(words),
        "groups": defaultdict(list, a=["a"]),
        "mood": Mood.CALM,
        "weights": [1, 0.5],
        "key": len,
        "extra": b"x",
        "either": "1",
    }


builder = StateGraph(Stats)
builder.add_node(describe)
builder.add_edge(START, "describe")
graph = builder.compile()
