"""Convert amounts."""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send


class Batch(TypedDict, total=False):
    amounts: list[int]
    rate: float
    converted: Annotated[list[float], operator.add]


def dispatch(state: Batch) -> Command[Literal["convert"]]:
    return Command(goto=[Send("convert", {"amount": amount}) for amount in state["amounts"]])


builder = StateGraph(Batch)
builder.add_node(dispatch)
builder.add_edge(START, "dispatch")
builder.add_node("convert", lambda job: {"converted": [job["amount"] * job["rate"]]})
graph = builder.compile()
