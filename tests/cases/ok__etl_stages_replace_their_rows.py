"""Etl stages replace their rows."""

import csv
from collections import defaultdict
from typing import TypedDict

from langgraph.graph import END, START, StateGraph

ROWS = "rows"


class State(TypedDict):
    text: str
    rows: list[dict]
    rejected: list[dict]


def extract(state: State):
    return {ROWS: list(csv.DictReader(state["text"].splitlines(), fieldnames=["key", "value"]))}


def validate(state: State):
    groups = defaultdict(list)
    for row in state[ROWS]:
        groups[ROWS if row["value"].isdigit() else "rejected"].append(row)
    return dict(groups)


def aggregate(state: State):
    return {ROWS: [{"total": sum(int(r["value"]) for r in state[ROWS])}]}


builder = StateGraph(State)
builder.add_node("extract", extract)
builder.add_node("validate", validate)
builder.add_node("aggregate", aggregate)
builder.add_edge(START, "extract")
builder.add_edge("extract", "validate")
builder.add_edge("validate", "aggregate")
builder.add_edge("aggregate", END)
graph = builder.compile()
