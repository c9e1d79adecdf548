"""Pydantic node returns itself."""

import operator
from typing import Annotated

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    amount: int
    approved: bool = False
    audit: Annotated[list[str], operator.add] = []


def receive(state: State):
    return {"audit": [f"received {state.amount}"]}


def approve(state: State):
    state.approved = state.amount < 100
    return state


builder = StateGraph(State)
builder.add_node("receive", receive)
builder.add_node("approve", approve)
builder.add_edge(START, "receive")
builder.add_edge("receive", "approve")
builder.add_edge("approve", END)
graph = builder.compile()
