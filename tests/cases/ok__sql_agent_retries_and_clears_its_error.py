"""Sql agent retries and clears its error."""

import sqlite3
from typing import NotRequired, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    sql: str
    rows: list[tuple]
    error: str | None
    attempts: NotRequired[int]


def execute(state: State):
    update = {"attempts": state.get("attempts", 0) + 1}
    connection = sqlite3.connect(":memory:")
    try:
        update.update(rows=connection.execute(state["sql"]).fetchall(), error=None)
    except sqlite3.Error as problem:
        update.update(rows=[], error=str(problem))
    finally:
        connection.close()
    return update


def route(state: State):
    return "repair" if state["error"] and state["attempts"] < 3 else END


def repair(state: State):
    return {"sql": state["sql"].replace("selec ", "select ")}


builder = StateGraph(State)
builder.add_node("execute", execute)
builder.add_node("repair", repair)
builder.add_edge(START, "execute")
builder.add_conditional_edges("execute", route, ["repair", END])
builder.add_edge("repair", "execute")
graph = builder.compile()
