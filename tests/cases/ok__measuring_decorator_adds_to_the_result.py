"""Measuring decorator adds to the result."""

import operator
from functools import wraps
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    sizes: Annotated[dict[str, int], operator.or_]


def measured(node):
    @wraps(node)
    async def wrapper(state):
        result = await node(state)
        result.setdefault("sizes", {})[node.__name__] = len(result["text"])
        return result

    return wrapper


@measured
async def double(state: State):
    return {"text": state["text"] * 2}


@measured
async def exclaim(state: State):
    return {"text": state["text"] + "!"}


builder = StateGraph(State)
builder.add_node("double", double)
builder.add_node("exclaim", exclaim)
builder.add_edge(START, "double")
builder.add_edge("double", "exclaim")
builder.add_edge("exclaim", END)
graph = builder.compile()
