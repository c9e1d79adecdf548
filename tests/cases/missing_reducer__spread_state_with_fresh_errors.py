"""Spread state with fresh errors."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    email: str
    age: int
    errors: list[str]
    report: str


def check_email(state: State):
    return state if "@" in state["email"] else {**state, "errors": ["bad email"]}


def check_age(state: State):
    return state if state["age"] >= 0 else {**state, "errors": ["bad age"]}


def summarise(state: State):
    return {**state, "report": "All problems: " + ", ".join(state["errors"])}


builder = StateGraph(State)
builder.add_node("check_email", check_email)
builder.add_node("check_age", check_age)
builder.add_node("summarise", summarise)
builder.add_edge(START, "check_email")
builder.add_edge("check_email", "check_age")
builder.add_edge("check_age", "summarise")
builder.add_edge("summarise", END)
graph = builder.compile()
