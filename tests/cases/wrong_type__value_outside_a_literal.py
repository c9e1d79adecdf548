"""Triage a bug."""

from dataclasses import dataclass
from typing import Literal

from langgraph.graph import START, StateGraph


@dataclass
class Bug:
    report: str
    severity: Literal["low", "high"] = "low"
    paged: bool = False


builder = StateGraph(Bug)
builder.add_sequence(
    [
        ("triage", lambda s: {"severity": "HIGH" if "crash" in s.report else "low"}),
        ("page", lambda s: {"paged": s.severity == "high"}),
    ]
)
builder.add_edge(START, "triage")
graph = builder.compile()
