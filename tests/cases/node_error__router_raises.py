"""Route by the first word."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Line(TypedDict, total=False):
    text: str
    words: list[str]
    reply: str


builder = StateGraph(Line)
builder.add_node("split", lambda s: {"words": s["text"].split()})
builder.add_edge(START, "split")
builder.add_node("greet", lambda s: {"reply": "hello"})
builder.add_conditional_edges("split", lambda s: "greet" if s["words"][0] == "hi" else END, ["greet", END])
graph = builder.compile()
