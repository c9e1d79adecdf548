"""Shout a word."""

from typing import TypedDict

from langchain_core.runnables import RunnableLambda
from langgraph.graph import START, StateGraph


class Shout(TypedDict, total=False):
    word: str
    shouted: str


chain = (
    RunnableLambda(lambda s: s["word"])
    | RunnableLambda(lambda word: {"upper": word.upper()})
    | RunnableLambda(lambda parts: {"shouted": parts["upper"] + "!"})
)
builder = StateGraph(Shout)
builder.add_node("shout", chain)
builder.add_edge(START, "shout")
graph = builder.compile()
