"""Escalation target named in a table."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

NEXT = {"low": "answer", "high": "escalate"}


class State(TypedDict):
    level: str
    outcome: str


class Dispatcher:
    def __call__(self, state: State) -> Command:
        return Command(goto=NEXT[state["level"]])


def answer(state: State):
    return {"outcome": "answered"}


def escalate(state: State):
    return {"outcome": "escalated"}


builder = StateGraph(State)
builder.add_node("dispatch", Dispatcher())
builder.add_node("answer", answer)
builder.add_node("escalate", escalate)
builder.add_edge(START, "dispatch")
builder.add_edge("answer", END)
builder.add_edge("escalate", END)
graph = builder.compile()
