"""Effect before an interrupt (broken)

`book` writes to a file and then calls `interrupt()`. Resume it, and watch the node start again from the
top and book twice.
"""

import tempfile
from pathlib import Path
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt

FOLDER = tempfile.TemporaryDirectory()


class State(TypedDict, total=False):
    guest: str
    bookings: int


def book(state: State):
    diary = Path(FOLDER.name, "diary.txt")
    with diary.open("a") as file:
        file.write(f"{state['guest']}\n")
    interrupt(f"Ready to book a table for {state['guest']}?")
    return {"bookings": len(diary.read_text().splitlines())}


builder = StateGraph(State)
builder.add_node(book)
builder.add_edge(START, "book")
builder.add_edge("book", END)
graph = builder.compile(checkpointer=InMemorySaver())

INPUT = {"guest": "Ada"}
CONFIG = {"configurable": {"thread_id": "table"}}
