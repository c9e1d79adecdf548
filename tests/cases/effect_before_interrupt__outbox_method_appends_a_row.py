"""Outbox method appends a row."""

import csv
import tempfile
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt


class Outbox:
    def queue(self, recipient):
        with (Path(tempfile.gettempdir()) / "heldout_outbox.csv").open("a", newline="") as file:
            csv.writer(file).writerow([recipient, "offer"])


class State(TypedDict):
    to: str
    confirmed: bool


def confirm(state: State):
    Outbox().queue(state["to"])
    return {"confirmed": interrupt("Send the offer?")}


builder = StateGraph(State)
builder.add_node("confirm", confirm)
builder.add_edge(START, "confirm")
builder.add_edge("confirm", END)
graph = builder.compile(checkpointer=InMemorySaver())
