"""Parallel analysts spread the state."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    mood: str
    words: list[str]


def sentiment(state: State):
    return {**state, "mood": "happy"}


def keywords(state: State):
    return {**state, "words": state["text"].split()}


builder = StateGraph(State)
builder.add_node("sentiment", sentiment)
builder.add_node("keywords", keywords)
builder.add_edge(START, "sentiment")
builder.add_edge("sentiment", END)
builder.add_edge(START, "keywords")
builder.add_edge("keywords", END)
graph = builder.compile()
