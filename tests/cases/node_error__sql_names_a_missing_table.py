"""Sql names a missing table."""

import sqlite3
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    table: str
    sql: str
    rows: list


def compose(state: State):
    return {"sql": "select * from " + state["table"]}


def execute(state: State):
    return {"rows": sqlite3.connect(":memory:").execute(state["sql"]).fetchall()}


analyst_builder = StateGraph(State)
analyst_builder.add_node("compose", compose)
analyst_builder.add_node("execute", execute)
analyst_builder.add_edge(START, "compose")
analyst_builder.add_edge("compose", "execute")
analyst_builder.add_edge("execute", END)
analyst = analyst_builder.compile()
builder = StateGraph(State)
builder.add_node("analyst", analyst)
builder.add_edge(START, "analyst")
builder.add_edge("analyst", END)
graph = builder.compile()
