"""Hand a request between support agents."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Request(TypedDict, total=False):
    request: str
    reply: str
    trail: Annotated[list[str], operator.add]


def front_desk(state: Request):
    team = "billing" if "invoice" in state["request"] else "tech"
    return Command(goto=team, update={"trail": ["front desk"]})


def billing(state: Request):
    return Command(goto="close", update={"reply": "Invoice sent.", "trail": ["billing"]})


def tech(state: Request):
    return Command(goto="close", update={"reply": "Try a restart.", "trail": ["tech"]})


def close(state: Request):
    return Command(goto=END, update={"trail": ["closed"]})


builder = StateGraph(Request)
builder.add_node(front_desk)
builder.add_node(billing)
builder.add_node(tech)
builder.add_node(close)
builder.add_edge(START, "front_desk")
builder.add_edge("front_desk", END)
builder.add_edge("billing", "close")
graph = builder.compile()
