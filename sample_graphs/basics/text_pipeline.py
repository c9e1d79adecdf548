"""A text pipeline

`add_sequence` chains three nodes in one call. Watch each add one key, built from the key before it.
"""

from collections import Counter
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    text: str
    cleaned: str
    words: list[str]
    counts: dict[str, int]


def clean(state: State):
    kept = [letter for letter in state["text"] if letter.isalnum() or letter.isspace()]
    return {"cleaned": "".join(kept).strip().lower()}


def split(state: State):
    return {"words": state["cleaned"].split()}


def count(state: State):
    return {"counts": dict(Counter(state["words"]))}


builder = StateGraph(State)
builder.add_sequence([clean, split, count])
builder.add_edge(START, "clean")
builder.add_edge("count", END)
graph = builder.compile()

INPUT = {"text": "  To be, or NOT to be!  "}
