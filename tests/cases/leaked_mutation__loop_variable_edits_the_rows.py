"""Total an invoice."""

from functools import partial
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Invoice(TypedDict, total=False):
    rows: list[dict[str, int]]
    whole_euros: int
    csv: str


def add_up(state: Invoice, *, divisor: int):
    for row in list(state["rows"]):
        row["cents"] //= divisor
    return {"whole_euros": sum(row["cents"] for row in state["rows"])}


builder = StateGraph(Invoice)
builder.add_sequence(
    [
        ("total", partial(add_up, divisor=100)),
        ("export", lambda s: {"csv": ",".join(str(r["cents"]) for r in s["rows"])}),
    ]
)
builder.add_edge(START, "total")
graph = builder.compile()
