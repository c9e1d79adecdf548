"""Effect before an interrupt (fixed)

`book` writes to the file after `interrupt()`. Resume it, and watch it book once.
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
    interrupt(f"Ready to book a table for {state['guest']}?")
    with diary.open("a") as file:
        file.write(f"{state['guest']}\n")
    return {"bookings": len(diary.read_text().splitlines())}


builder = StateGraph(State)
builder.add_node(book)
builder.add_edge(START, "book")
builder.add_edge("book", END)
graph = builder.compile(checkpointer=InMemorySaver())

INPUT = {"guest": "Ada"}
CONFIG = {"configurable": {"thread_id": "table"}}
