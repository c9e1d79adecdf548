"""Route a letter."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Letter(TypedDict, total=False):
    language: str
    greeting: str


builder = StateGraph(Letter)
builder.add_node("english", lambda s: {"greeting": "Dear"})
builder.add_node("french", lambda s: {"greeting": "Cher"})
builder.add_node("german", lambda s: {"greeting": "Lieber"})
builder.add_conditional_edges(START, lambda s: s["language"], {"en": "english", "fr": "french"})
graph = builder.compile()
