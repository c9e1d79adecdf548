"""Node error (fixed)

`pick_longest` has a default for an empty list. Watch the run finish.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    text: str
    long_words: list[str]
    longest: str


def find_long_words(state: State):
    return {"long_words": [word for word in state["text"].split() if len(word) > 5]}


def pick_longest(state: State):
    return {"longest": max(state["long_words"], key=len, default="")}


builder = StateGraph(State)
builder.add_sequence([find_long_words, pick_longest])
builder.add_edge(START, "find_long_words")
builder.add_edge("pick_longest", END)
graph = builder.compile()

INPUT = {"text": "the cat sat"}
