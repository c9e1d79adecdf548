"""Bill a phone call."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def collect(current: list[float], new: list[float]) -> list[float]:
    current.extend(new)
    return current


class Call(TypedDict, total=False):
    minutes: int
    charges: Annotated[list[float], collect]
    total: float


def bill_connection(state: Call):
    return {"charges": [0.5]}


def bill_airtime(state: Call):
    return {"charges": [round(state["minutes"] * 0.1, 2)]}


def is_billable(state: Call) -> bool:
    return state["minutes"] > 0


def invoice(state: Call):
    return {"total": round(sum(state["charges"]), 2)}


builder = StateGraph(Call)
builder.add_node(bill_connection)
builder.add_node(bill_airtime)
builder.add_node(invoice)
builder.add_edge(START, "bill_connection")
builder.add_edge("bill_connection", "bill_airtime")
builder.add_conditional_edges("bill_airtime", is_billable, {True: "invoice", False: END})
builder.add_edge("invoice", END)
graph = builder.compile()
