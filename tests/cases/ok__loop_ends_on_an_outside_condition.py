"""Wait for a job."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Wait(TypedDict):
    job: str


statuses = iter(["queued", "running", "running", "running", "done"])
builder = StateGraph(Wait)
builder.add_node("wait", lambda s: None)
builder.add_edge(START, "wait")
builder.add_conditional_edges("wait", lambda s: END if next(statuses, "done") == "done" else "wait")
graph = builder.compile()
