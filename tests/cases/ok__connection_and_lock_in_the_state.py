"""Store a row."""

import sqlite3
import threading
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph


class Job(TypedDict, total=False):
    name: str
    db: sqlite3.Connection
    lock: Any
    rows: int


def connect(state: Job):
    db = sqlite3.connect(":memory:", check_same_thread=False)
    db.execute("create table people (name)")
    return {"db": db, "lock": threading.Lock()}


def insert(state: Job):
    with state["lock"]:
        state["db"].execute("insert into people values (?)", [state["name"]])


def count(state: Job):
    rows = state["db"].execute("select count(*) from people").fetchone()[0]
    state["db"].close()
    return {"rows": rows}


builder = StateGraph(Job)
builder.add_sequence([connect, insert, count])
builder.add_edge(START, "connect")
graph = builder.compile()
