"""Count down."""

from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph


class Timer(TypedDict):
    left: int


def again(state: Timer) -> Literal["tick", "__end__"]:
    return "tick" if state["left"] else "end"


builder = StateGraph(Timer)
builder.add_node("tick", lambda s: {"left": s["left"] - 1})
builder.add_edge(START, "tick")
builder.add_conditional_edges("tick", again)
graph = builder.compile()
