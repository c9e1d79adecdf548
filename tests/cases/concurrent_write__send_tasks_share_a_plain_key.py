"""Translate words."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Batch(TypedDict, total=False):
    words: list[str]
    translation: str


builder = StateGraph(Batch)
builder.add_node("translate", lambda job: {"translation": job["word"].upper()})
builder.add_conditional_edges(
    START, lambda s: [Send("translate", {"word": w}) for w in s["words"]], ["translate"]
)
graph = builder.compile()
