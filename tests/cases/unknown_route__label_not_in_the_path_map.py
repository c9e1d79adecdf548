"""React to a monitoring alert."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Alert(TypedDict, total=False):
    error_rate: float
    severity: str
    action: str


def assess(state: Alert):
    rate = state["error_rate"]
    if rate > 0.25:
        return {"severity": "critical"}
    return {"severity": "high" if rate > 0.05 else "low"}


def by_severity(state: Alert):
    return state["severity"]


def page(state: Alert):
    return {"action": "paged the on-call engineer"}


def file_ticket(state: Alert):
    return {"action": "filed a ticket"}


builder = StateGraph(Alert)
builder.add_node(assess)
builder.add_node(page)
builder.add_node(file_ticket)
builder.add_edge(START, "assess")
builder.add_conditional_edges("assess", by_severity, {"high": "page", "low": "file_ticket"})
builder.add_edge("page", END)
builder.add_edge("file_ticket", END)
graph = builder.compile()
