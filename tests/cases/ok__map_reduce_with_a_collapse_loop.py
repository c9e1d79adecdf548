"""Map reduce with a collapse loop."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel


class State(TypedDict):
    chunks: list[str]
    summaries: Annotated[list[str], operator.add]
    collapsed: list[str]


class Chunk(BaseModel):
    text: str
    limit: int = 1


def fan_out(state: State):
    return [Send("summarise", Chunk(text=c)) for c in state["chunks"]]


async def summarise(state: Chunk):
    return {"summaries": [state.text[: state.limit]]}


def collect(state: State):
    return {"collapsed": state["summaries"]}


def route(state: State):
    return "collapse" if len(state["collapsed"]) > 1 else END


def collapse(state: State):
    parts = state["collapsed"]
    return {"collapsed": ["".join(parts[i : i + 2]) for i in range(0, len(parts), 2)]}


builder = StateGraph(State)
builder.add_node("summarise", summarise)
builder.add_node("collect", collect)
builder.add_node("collapse", collapse)
builder.add_conditional_edges(START, fan_out, ["summarise"])
builder.add_edge("summarise", "collect")
builder.add_conditional_edges("collect", route, ["collapse", END])
builder.add_conditional_edges("collapse", route, ["collapse", END])
graph = builder.compile()
