"""One task for each number"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    numbers: list
    squares: Annotated[list, operator.add]


def fan_out(state: State):
    numbers = state["numbers"]
    return [Send("square", n) for n in numbers]


def square(n: int):
    return {"squares": [n * n]}


builder = StateGraph(State)
builder.add_node(square)
builder.add_conditional_edges(START, fan_out, ["square"])
builder.add_edge("square", END)
graph = builder.compile()

INPUT = {"numbers": [3, 1, 2]}
