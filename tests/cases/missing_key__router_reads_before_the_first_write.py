"""Polish a draft."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Essay(TypedDict, total=False):
    draft: str
    score: int


builder = StateGraph(Essay)
builder.add_node("write", lambda s: {"draft": s["draft"] + "!"})
builder.add_edge(START, "write")
builder.add_node("grade", lambda s: {"score": len(s["draft"])})
builder.add_conditional_edges("write", lambda s: END if s["score"] > 2 else "grade", ["grade", END])
builder.add_edge("grade", "write")
graph = builder.compile()
