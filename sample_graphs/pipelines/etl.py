"""Extract, transform, load

150 records are extracted, and the 135 that have an amount are kept. Watch `transform` replace
`records` on purpose, and open the list to see which items went.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Record(TypedDict):
    id: int
    amount: int | None


class State(TypedDict, total=False):
    source: str
    batch_size: int
    records: list[Record]
    extracted: int
    loaded: int
    log: Annotated[list[str], operator.add]


def extract(state: State):
    # Made-up rows: every tenth has no amount.
    records = [{"id": n, "amount": n * 3 if n % 10 else None} for n in range(1, state["batch_size"] + 1)]
    return {"records": records, "extracted": len(records), "log": [f"read {state['source']}"]}


def transform(state: State):
    kept = [record for record in state["records"] if record["amount"] is not None]
    return {"records": kept, "log": [f"kept {len(kept)} of {state['extracted']}"]}


def load(state: State):
    return {"loaded": len(state["records"]), "log": [f"loaded {len(state['records'])} records"]}


builder = StateGraph(State)
builder.add_sequence([extract, transform, load])
builder.add_edge(START, "extract")
builder.add_edge("load", END)
graph = builder.compile()

INPUT = {"source": "sales", "batch_size": 150}
