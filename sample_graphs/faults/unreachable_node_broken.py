"""Unreachable node (broken)

No edge leads to `proofread`, and the graph compiles all the same. Watch the typo get published.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    topic: str
    text: str
    page: str


def draft(state: State):
    return {"text": f"All about teh {state['topic']}"}


def proofread(state: State):
    return {"text": state["text"].replace("teh", "the")}


def publish(state: State):
    return {"page": state["text"]}


builder = StateGraph(State)
builder.add_node(draft)
builder.add_node(proofread)
builder.add_node(publish)
builder.add_edge(START, "draft")
builder.add_edge("draft", "publish")
builder.add_edge("proofread", "publish")
builder.add_edge("publish", END)
graph = builder.compile()

INPUT = {"topic": "moon"}
