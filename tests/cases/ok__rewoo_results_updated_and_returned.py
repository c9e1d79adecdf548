"""Rewoo results updated and returned."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    task: str
    steps: list[tuple[str, str]]
    results: dict
    result: str


def plan(state: State):
    return {"steps": [("#E1", "find " + state["task"]), ("#E2", "use #E1")]}


def work(state: State):
    results = state.get("results") or {}
    name, text = state["steps"][len(results)]
    for key, value in results.items():
        text = text.replace(key, value)
    results[name] = text.upper()
    return {"results": results}


def route(state: State):
    return "solve" if len(state["results"]) == len(state["steps"]) else "work"


def solve(state: State):
    return {"result": state["results"]["#E2"]}


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("work", work)
builder.add_node("solve", solve)
builder.add_edge(START, "plan")
builder.add_edge("plan", "work")
builder.add_conditional_edges("work", route, ["solve", "work"])
builder.add_edge("solve", END)
graph = builder.compile()
