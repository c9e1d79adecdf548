"""A goto and an edge (fixed)

The `Command` is the only way out of `check`. Watch `refuse` run alone.
"""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    has_ticket: bool
    log: Annotated[list[str], operator.add]


def check(state: State) -> Command[Literal["admit", "refuse"]]:
    return Command(goto="admit" if state["has_ticket"] else "refuse")


def admit(state: State):
    return {"log": ["admitted"]}


def refuse(state: State):
    return {"log": ["refused"]}


builder = StateGraph(State)
builder.add_node(check)
builder.add_node(admit)
builder.add_node(refuse)
builder.add_edge(START, "check")
builder.add_edge("admit", END)
builder.add_edge("refuse", END)
graph = builder.compile()

INPUT = {"has_ticket": False}
