"""One of a list is wrong."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    areas: list[str]
    reviews: Annotated[list[str], operator.add]


def triage(state: State):
    return {"reviews": ["opened"]}


def route(state: State):
    return [area + "_review" for area in state["areas"]]


def tax_review(state: State):
    return {"reviews": ["tax fine"]}


def law_review(state: State):
    return {"reviews": ["law fine"]}


builder = StateGraph(State)
builder.add_node("triage", triage)
builder.add_node("tax_review", tax_review)
builder.add_node("law_review", law_review)
builder.add_edge(START, "triage")
builder.add_conditional_edges("triage", route)
builder.add_edge("tax_review", END)
builder.add_edge("law_review", END)
graph = builder.compile()
