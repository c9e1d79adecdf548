"""Worker fills its own payload model."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel


class Section(BaseModel):
    title: str
    body: str = ""


class State(TypedDict):
    topic: str
    sections: list[Section]
    done: Annotated[list[Section], operator.add]


class Job(TypedDict):
    section: Section


def plan(state: State):
    return {"sections": [Section(title=t) for t in ("intro", state["topic"])]}


def assign(state: State):
    return [Send("write", {"section": s.model_copy()}) for s in state["sections"]]


def write(state: Job):
    section = state["section"]
    section.body = "About " + section.title
    return {"done": [section]}


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("write", write)
builder.add_edge(START, "plan")
builder.add_conditional_edges("plan", assign, ["write"])
builder.add_edge("write", END)
graph = builder.compile()
