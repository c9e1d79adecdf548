"""Dice total doubles by chance."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

ROLLS = [3, 3, 6]


class State(TypedDict):
    turn: int
    total: Annotated[int, operator.add]
    rolls: Annotated[list[int], operator.add]
    banner: str


def roll(state: State):
    value = ROLLS[state["turn"]]
    return {
        "total": value,
        "rolls": [value],
        "turn": state["turn"] + 1,
        "banner": f"You have {state['total'] + value}",
    }


def route(state: State):
    return "roll" if state["turn"] < len(ROLLS) else END


builder = StateGraph(State)
builder.add_node("roll", roll)
builder.add_edge(START, "roll")
builder.add_conditional_edges("roll", route, ["roll", END])
graph = builder.compile()
