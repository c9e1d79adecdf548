"""Executor repeats an identical step."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    plan: list[str]
    past_steps: Annotated[list[tuple], operator.add]
    prompt: str


def execute(state: State):
    return {"past_steps": [(state["plan"][0], "done")], "prompt": f"{len(state['past_steps'])} steps so far"}


def replan(state: State):
    return {"plan": state["plan"][1:]}


def route(state: State):
    return "execute" if state["plan"] else END


builder = StateGraph(State)
builder.add_node("execute", execute)
builder.add_node("replan", replan)
builder.add_edge(START, "execute")
builder.add_edge("execute", "replan")
builder.add_conditional_edges("replan", route, ["execute", END])
graph = builder.compile()
