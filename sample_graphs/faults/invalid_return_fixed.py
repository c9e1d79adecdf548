"""Invalid return (fixed)

`split` returns a dict that names the key. Watch `words` get written.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    text: str
    words: list[str]


def split(state: State):
    return {"words": state["text"].split()}


builder = StateGraph(State)
builder.add_node(split)
builder.add_edge(START, "split")
builder.add_edge("split", END)
graph = builder.compile()

INPUT = {"text": "one step at a time"}
