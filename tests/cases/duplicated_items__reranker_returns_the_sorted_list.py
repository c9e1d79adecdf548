import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import START, StateGraph


@dataclass
class Hiring:
    role: str
    candidates: Annotated[list[dict], operator.add] = field(default_factory=list)
    shortlist: list[str] = field(default_factory=list)


def source(state: Hiring):
    return {"candidates": [{"name": f"{state.role}-{i}", "fit": i * 17 % 41} for i in range(40)]}


def rank(state: Hiring):
    return {"candidates": sorted(state.candidates, key=lambda c: -c["fit"])}


def pick(state: Hiring):
    return {"shortlist": [c["name"] for c in state.candidates[:5]]}


graph = StateGraph(Hiring).add_sequence([source, rank, pick]).add_edge(START, "source").compile()
