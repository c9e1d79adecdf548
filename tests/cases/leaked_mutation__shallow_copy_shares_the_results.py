"""Shallow copy shares the results."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    steps: list[str]
    results: dict[str, str]
    cursor: int
    answer: str


def run_tool(state: State):
    local = dict(state)
    local["results"][f"#E{local['cursor']}"] = local["steps"][local["cursor"]].upper()
    return {"cursor": local["cursor"] + 1}


def route(state: State):
    return "solve" if state["cursor"] == len(state["steps"]) else "run_tool"


def solve(state: State):
    return {"answer": ",".join(state["results"].values())}


builder = StateGraph(State)
builder.add_node("run_tool", run_tool)
builder.add_node("solve", solve)
builder.add_edge(START, "run_tool")
builder.add_conditional_edges("run_tool", route, ["run_tool", "solve"])
builder.add_edge("solve", END)
graph = builder.compile()
