"""Post batches."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Posting(TypedDict, total=False):
    batch: list[str]
    posted: int


class Feed(Posting, total=False):
    page: int


inner = StateGraph(Posting)
inner.add_node("post", lambda s: {"posted": s.get("posted", 0) + len(s["batch"])})
inner.add_edge(START, "post")
builder = StateGraph(Feed)
builder.add_sequence(
    [
        ("fetch", lambda s: {"batch": [f"item {s['page']}"], "page": s["page"] + 1}),
        ("posting", inner.compile()),
    ]
)
builder.add_edge(START, "fetch")
builder.add_conditional_edges("posting", lambda s: "fetch" if s["page"] < 2 else END)
graph = builder.compile()
