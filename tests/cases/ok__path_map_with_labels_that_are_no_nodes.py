"""Route by remainder."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Number(TypedDict, total=False):
    n: int
    shown: str


builder = StateGraph(Number)
builder.add_node("halve", lambda s: {"n": s["n"] // 2})
builder.add_sequence([("triple", lambda s: {"n": s["n"] * 3}), ("add_one", lambda s: {"n": s["n"] + 1})])
builder.add_node("show", lambda s: {"shown": str(s["n"])})
builder.add_conditional_edges(START, lambda s: s["n"] % 2, {0: "halve", 1: "triple"})
builder.add_edge("halve", "show")
builder.add_edge("add_one", "show")
graph = builder.compile()
