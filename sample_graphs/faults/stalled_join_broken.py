"""Stalled join (broken)

`notify` waits for both `by_air` and `by_road`, but the router picks only one. Watch the run end before
the customer is told.
"""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    urgent: bool
    days: int
    notice: str


def choose(state: State) -> Literal["by_air", "by_road"]:
    return "by_air" if state["urgent"] else "by_road"


builder = StateGraph(State)
builder.add_node("by_air", lambda state: {"days": 2})
builder.add_node("by_road", lambda state: {"days": 5})
builder.add_node("notify", lambda state: {"notice": f"Arrives in {state['days']} days"})
builder.add_conditional_edges(START, choose)
builder.add_edge(["by_air", "by_road"], "notify")
builder.add_edge("notify", END)
graph = builder.compile()

INPUT = {"urgent": True}
