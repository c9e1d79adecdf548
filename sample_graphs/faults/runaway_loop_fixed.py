"""Runaway loop (fixed)

`knock` counts its tries. Watch the loop end after three.
"""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    tries: int
    log: Annotated[list[str], operator.add]


def knock(state: State):
    return {"log": ["no answer"], "tries": state["tries"] + 1}


def try_again(state: State) -> Literal["knock", "__end__"]:
    return "knock" if state["tries"] < 3 else END


builder = StateGraph(State)
builder.add_node(knock)
builder.add_edge(START, "knock")
builder.add_conditional_edges("knock", try_again)
graph = builder.compile()

INPUT = {"tries": 0}
CONFIG = {"recursion_limit": 10}
