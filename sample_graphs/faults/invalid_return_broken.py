"""Invalid return (broken)

`split` returns a bare list, which names no key. Watch LangGraph refuse it.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    text: str
    words: list[str]


def split(state: State):
    return state["text"].split()


builder = StateGraph(State)
builder.add_node(split)
builder.add_edge(START, "split")
builder.add_edge("split", END)
graph = builder.compile()

INPUT = {"text": "one step at a time"}
