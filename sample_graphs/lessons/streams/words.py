"""Counting words"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    words: int


def count(state: State):
    return {"words": len(state["text"].split())}


def shout(state: State):
    text = state["text"].upper()
    return {"text": text, "loud": True}


def log(state: State):
    print(state["text"])


builder = StateGraph(State)
builder.add_sequence([count, shout, log])
builder.add_edge(START, "count")
builder.add_edge("log", END)
graph = builder.compile()

INPUT = {"text": "hi there"}
