"""Rate a loan."""

import functools
import logging

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Loan(BaseModel):
    amount: int
    rated: bool = False

    @property
    def risk(self):
        return "unknown"


def logged(node):
    @functools.wraps(node)
    def wrapper(state):
        logging.getLogger(__name__).debug("running %s", node.__name__)
        return node(state)

    return wrapper


@logged
def rate(state: Loan):
    return {"rated": True, "risk": "high" if state.amount > 500 else "low"}


builder = StateGraph(Loan)
builder.add_node(rate)
builder.add_edge(START, "rate")
graph = builder.compile()
