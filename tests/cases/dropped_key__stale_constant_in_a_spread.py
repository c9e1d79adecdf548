"""Stale constant in a spread."""

import sqlite3
from typing import TypedDict

from langgraph.graph import END, START, StateGraph

RESULT = "query_result"


class State(TypedDict):
    sql: str
    rows: list
    answer: str


async def execute(state: State):
    connection = sqlite3.connect(":memory:")
    try:
        return {**state, RESULT: connection.execute(state["sql"]).fetchall()}
    finally:
        connection.close()


async def answer(state: State):
    return {**state, "answer": str(state.get("rows", "no rows"))}


builder = StateGraph(State)
builder.add_node("execute", execute)
builder.add_node("answer", answer)
builder.add_edge(START, "execute")
builder.add_edge("execute", "answer")
builder.add_edge("answer", END)
graph = builder.compile()
