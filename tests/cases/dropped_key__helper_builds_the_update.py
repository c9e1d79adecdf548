"""Measure a parcel."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Parcel(TypedDict, total=False):
    sides: list[int]
    longest: int
    volume: int
    size: str


def dimensions(sides):
    result = {"longest": max(sides)}
    result["volume_cm"] = sides[0] * sides[1] * sides[2]
    return result


builder = StateGraph(Parcel)
builder.add_sequence(
    [
        ("measure", lambda s: dimensions(s["sides"])),
        ("classify", lambda s: {"size": "large" if s.get("volume", 0) > 20 else "small"}),
    ]
)
builder.add_edge(START, "measure")
graph = builder.compile()
