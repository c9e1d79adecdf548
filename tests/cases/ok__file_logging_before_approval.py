"""File logging before approval."""

import logging
import tempfile
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt

log = logging.getLogger("approvals")
log.setLevel(logging.INFO)
log.addHandler(logging.FileHandler(Path(tempfile.gettempdir()) / "heldout_approvals.log", delay=True))


class State(TypedDict):
    amount: int
    approved: bool


def approve(state: State):
    log.info("asking about %s", state["amount"])
    return {"approved": interrupt({"amount": state["amount"]})}


builder = StateGraph(State)
builder.add_node("approve", approve)
builder.add_edge(START, "approve")
builder.add_edge("approve", END)
graph = builder.compile(checkpointer=InMemorySaver())
