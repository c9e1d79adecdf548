"""Roll call."""

from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Roll(TypedDict, total=False):
    names: list[str]
    position: int
    present: list[str]
    headcount: int


def call(state: Roll) -> Command[Literal["call", "report"]]:
    position = state["position"]
    more = position + 1 < len(state["names"])
    return Command(
        update={"present": [state["names"][position]], "position": position + 1},
        goto="call" if more else "report",
    )


builder = StateGraph(Roll)
builder.add_node(call)
builder.add_edge(START, "call")
builder.add_node("report", lambda s: {"headcount": len(s["present"])})
graph = builder.compile()
