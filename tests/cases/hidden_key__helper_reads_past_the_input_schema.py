"""Format a price."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Amount(TypedDict):
    amount: int


class Price(Amount, total=False):
    currency: str
    text: str


def currency_of(values):
    return values.get("currency", "USD")


def label(state):
    return {"text": f"{state['amount']} {currency_of(state)}"}


builder = StateGraph(Price)
builder.add_node(label, input_schema=Amount)
builder.add_edge(START, "label")
graph = builder.compile()
