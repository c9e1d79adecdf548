"""Node error (broken)

No word is long enough, so `pick_longest` calls `max` on an empty list. Watch the run fail, and see the
state that the node was given.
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
    return {"longest": max(state["long_words"], key=len)}


builder = StateGraph(State)
builder.add_sequence([find_long_words, pick_longest])
builder.add_edge(START, "find_long_words")
builder.add_edge("pick_longest", END)
graph = builder.compile()

INPUT = {"text": "the cat sat"}
