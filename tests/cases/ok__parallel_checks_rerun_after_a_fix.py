"""Parallel checks rerun after a fix."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    code: str
    lint_ok: bool
    tests_ok: bool
    passed: bool


def write(state: State):
    return {"code": state["code"] + "x"}


def lint(state: State):
    return {"lint_ok": True}


def run_tests(state: State):
    return {"tests_ok": len(state["code"]) > 2}


def gate(state: State):
    return {"passed": state["lint_ok"] and state["tests_ok"]}


def route(state: State):
    return END if state["passed"] else "write"


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_node("lint", lint)
builder.add_node("gate", gate)
builder.add_node("run_tests", run_tests)
builder.add_edge(START, "write")
builder.add_edge("write", "lint")
builder.add_edge("lint", "gate")
builder.add_edge("write", "run_tests")
builder.add_edge("run_tests", "gate")
builder.add_conditional_edges("gate", route, ["write", END])
graph = builder.compile()
