"""Router picks a subset for a deferred merge."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    wanted: list[str]
    views: Annotated[list[str], operator.add]
    report: str


def route(state: State):
    return state["wanted"]


def news(state: State):
    return {"views": ["news"]}


def social(state: State):
    return {"views": ["social"]}


def filings(state: State):
    return {"views": ["filings"]}


def ratios(state: State):
    return {"views": ["ratios"]}


def merge(state: State):
    return {"report": ",".join(state["views"])}


builder = StateGraph(State)
builder.add_node("merge", merge, defer=True)
builder.add_node("news", news)
builder.add_node("social", social)
builder.add_node("filings", filings)
builder.add_node("ratios", ratios)
builder.add_conditional_edges(START, route, ["news", "social", "filings"])
builder.add_edge("news", "merge")
builder.add_edge("merge", END)
builder.add_edge("social", "merge")
builder.add_edge("filings", "ratios")
builder.add_edge("ratios", "merge")
graph = builder.compile()
