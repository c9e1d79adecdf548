"""Payload renames what the worker needs."""

import operator
from typing import Annotated, NotRequired, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    topics: list[str]
    style: str
    jokes: Annotated[list[str], operator.add]


class Job(TypedDict):
    topic: str
    voice: str
    hint: NotRequired[str]


def fan_out(state: State):
    return [Send("joke", Job(topic=t, voice=state["style"])) for t in state["topics"]]


def joke(state: Job):
    options = {"length": "short"}
    return {"jokes": [state["topic"] + state["voice"] + state.get("hint", "") + options.get("style", "")]}


builder = StateGraph(State)
builder.add_node("joke", joke)
builder.add_conditional_edges(START, fan_out, ["joke"])
builder.add_edge("joke", END)
graph = builder.compile()
