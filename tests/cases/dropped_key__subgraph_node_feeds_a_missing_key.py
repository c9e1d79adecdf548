"""Subgraph node feeds a missing key."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    topic: str
    text: str


class Draft(TypedDict):
    topic: str
    text: str
    sources: list[str]


def draft(state: Draft):
    update = dict(text="On " + state["topic"])
    update |= {"citations": ["Field guide"]}
    return update


writer_builder = StateGraph(Draft)
writer_builder.add_node("draft", draft)
writer_builder.add_edge(START, "draft")
writer_builder.add_edge("draft", END)
writer = writer_builder.compile()


def footer(state: State):
    return {"text": state["text"] + str(state.get("citations", ""))}


builder = StateGraph(State)
builder.add_node("writer", writer)
builder.add_node("footer", footer)
builder.add_edge(START, "writer")
builder.add_edge("writer", "footer")
builder.add_edge("footer", END)
graph = builder.compile()
