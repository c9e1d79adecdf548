"""Rank players."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class League(TypedDict, total=False):
    scores: list[int]
    ranking: list[int]


def rank(state: League):
    scores = list(state["scores"])
    return {"ranking": scores.sort(reverse=True)}


builder = StateGraph(League)
builder.add_node(rank)
builder.add_edge(START, "rank")
graph = builder.compile()
