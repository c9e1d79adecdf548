"""Tally votes."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def tally(old, new):
    merged = dict(old)
    for name, count in new.items():
        merged[name] = merged.get(name, 0) + count
    return merged


class Poll(TypedDict):
    votes: Annotated[dict[str, int], tally]


builder = StateGraph(Poll)
builder.add_node("vote", lambda s: {"votes": {"red": 1}})
builder.add_edge(START, "vote")
builder.add_conditional_edges("vote", lambda s: "vote" if s["votes"]["red"] < 3 else END)
graph = builder.compile()
