from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.managed import RemainingSteps


class Draft(TypedDict, total=False):
    topic: str
    version: int
    remaining_steps: RemainingSteps


def write(state: Draft):
    try:
        version = state["version"] + 1
    except KeyError:
        version = 1
    return {"version": version}


def again(state: Draft):
    return "write" if state["version"] < 2 and state["remaining_steps"] > 2 else END


graph = (
    StateGraph(Draft).add_node(write).add_edge(START, "write").add_conditional_edges("write", again).compile()
)
