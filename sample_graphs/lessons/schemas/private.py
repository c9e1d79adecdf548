"""A private key, and a context"""

from dataclasses import dataclass
from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime


class State(TypedDict):
    price: int


class Private(State):
    tax: int


@dataclass
class Context:
    percent: int


def assess(state: State, runtime: Runtime[Context]):
    percent = runtime.context.percent
    return {"tax": state["price"] * percent // 100}


def charge(state: Private):
    return {"price": state["price"] + state["tax"]}


builder = StateGraph(State, context_schema=Context)
builder.add_sequence([assess, charge])
builder.add_edge(START, "assess")
builder.add_edge("charge", END)
graph = builder.compile()

INPUT = {"price": 200}
CONTEXT = {"percent": 10}
