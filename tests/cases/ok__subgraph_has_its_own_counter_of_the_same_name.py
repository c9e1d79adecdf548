"""Subgraph has its own counter of the same name."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    task: str
    attempts: int
    result: str


class Retry(TypedDict):
    task: str
    attempts: int


def attempt(state: Retry):
    return {"attempts": state.get("attempts", 0) + 1}


def again(state: Retry):
    return "attempt" if state["attempts"] < 2 else END


retrying_builder = StateGraph(Retry)
retrying_builder.add_node("attempt", attempt)
retrying_builder.add_edge(START, "attempt")
retrying_builder.add_conditional_edges("attempt", again, ["attempt", END])
retrying = retrying_builder.compile()


def run(state: State):
    inner = retrying.invoke({"task": state["task"]})
    return {"result": f"took {inner['attempts']}", "attempts": state["attempts"] + 1}


builder = StateGraph(State)
builder.add_node("run", run)
builder.add_edge(START, "run")
builder.add_edge("run", END)
graph = builder.compile()
