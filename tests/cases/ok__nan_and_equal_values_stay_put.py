"""Carry odd numbers."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Data(TypedDict, total=False):
    label: str
    readings: list[float]
    mean: float
    count: int


builder = StateGraph(Data)
builder.add_sequence(
    [
        ("read", lambda s: {"readings": [float("nan"), 1.0], "mean": float("nan")}),
        ("tally", lambda s: {"count": len(s["readings"])}),
        ("rename", lambda s: {"label": s["label"] * s["count"]}),
    ]
)
builder.add_edge(START, "read")
graph = builder.compile()
