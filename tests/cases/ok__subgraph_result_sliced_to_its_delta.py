"""Subgraph result sliced to its delta."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    log: Annotated[list[str], operator.add]


def step(state: State):
    return {"log": ["inner"]}


inner_builder = StateGraph(State)
inner_builder.add_node("step", step)
inner_builder.add_edge(START, "step")
inner_builder.add_edge("step", END)
inner = inner_builder.compile()


async def delegate(state: State):
    result = await inner.ainvoke(state)
    del result["log"][: len(state["log"])]
    return result


builder = StateGraph(State)
builder.add_node("delegate", delegate)
builder.add_edge(START, "delegate")
builder.add_edge("delegate", END)
graph = builder.compile()
