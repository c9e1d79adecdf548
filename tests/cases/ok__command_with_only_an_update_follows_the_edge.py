import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Order(TypedDict):
    order: str
    steps: Annotated[list[str], operator.add]


def reserve(state: Order):
    return Command(update={"steps": ["reserved"]})


def charge(state: Order):
    return Command(update=[("steps", ["charged"])], goto=["ship"])


def ship(state: Order) -> Command[Literal["notify"]]:
    return Command(update={"steps": ["shipped"]}, goto="notify")


def notify(state: Order):
    return {"steps": ["notified"]}


g = StateGraph(Order).add_sequence([reserve, charge, ship]).add_node(notify)
graph = g.add_edge(START, "reserve").add_edge("ship", END).compile()
