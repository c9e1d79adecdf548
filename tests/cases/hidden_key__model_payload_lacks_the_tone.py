"""Model payload lacks the tone."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel


class State(TypedDict):
    titles: list[str]
    tone: str
    sections: Annotated[list[str], operator.add]


class Job(BaseModel):
    title: str


def assign(state: State):
    return [Send("write", Job(title=t)) for t in state["titles"]]


def write(state: Job):
    return {"sections": [state.title + " " + getattr(state, "tone", "neutral")]}


builder = StateGraph(State)
builder.add_node("write", write)
builder.add_conditional_edges(START, assign, ["write"])
builder.add_edge("write", END)
graph = builder.compile()
