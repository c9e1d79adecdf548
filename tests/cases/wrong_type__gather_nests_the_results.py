"""Gather nests the results."""

import asyncio
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    queries: list[str]
    snippets: list[str]
    count: int


async def lookup(query):
    return [query + "1", query + "2"]


async def search(state: State):
    return {"snippets": await asyncio.gather(*map(lookup, state["queries"]))}


def tally(state: State):
    return {"count": len(state["snippets"])}


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_node("tally", tally)
builder.add_edge(START, "search")
builder.add_edge("search", "tally")
builder.add_edge("tally", END)
graph = builder.compile()
