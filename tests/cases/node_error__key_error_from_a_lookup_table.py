from typing import TypedDict

from langgraph.graph import START, StateGraph


class Payment(TypedDict, total=False):
    amount: float
    currency: str
    euros: float


RATES = {"USD": 0.9, "GBP": 1.2}


def convert(state: Payment):
    return {"euros": state["amount"] * RATES[state["currency"]]}


graph = StateGraph(Payment).add_node(convert).add_edge(START, "convert").compile()
