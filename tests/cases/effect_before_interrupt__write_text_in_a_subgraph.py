"""Send a contract."""

import tempfile
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

OUTBOX = tempfile.TemporaryDirectory()


class Contract(TypedDict, total=False):
    client: str
    signed: bool


def sign(state: Contract):
    folder = Path(OUTBOX.name)
    (folder / f"{len(list(folder.iterdir()))}.txt").write_text(f"Dear {state['client']}")
    return {"signed": bool(interrupt("Signed?"))}


inner = StateGraph(Contract)
inner.add_node(sign)
inner.add_edge(START, "sign")
builder = StateGraph(Contract)
builder.add_node("signing", inner.compile())
builder.add_edge(START, "signing")
graph = builder.compile(checkpointer=InMemorySaver())
