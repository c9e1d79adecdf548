"""A thread that forgets"""

from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    orders: list
    count: int


def tally(state: State):
    return {"count": len(state["orders"])}


builder = StateGraph(State)
builder.add_node(tally)
builder.add_edge(START, "tally")
builder.add_edge("tally", END)
graph = builder.compile(checkpointer=InMemorySaver())

INPUT = {"orders": ["tea"]}
FOLLOW_UPS = [{"orders": ["bun"]}]
CONFIG = {"configurable": {"thread_id": "ada"}}
