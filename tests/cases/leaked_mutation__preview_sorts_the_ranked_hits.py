import operator
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Search(TypedDict, total=False):
    query: str
    hits: list[dict]
    titles: str
    citation: str


def retrieve(state: Search):
    return {"hits": [{"title": f"{state['query']} {59 - i:02}", "score": 1 - i / 60} for i in range(60)]}


def alphabetical(items):
    items.sort(key=operator.itemgetter("title"))
    return items


def preview(state: Search):
    return {"titles": ", ".join(h["title"] for h in alphabetical(state["hits"]))}


def cite(state: Search):
    return {"citation": state["hits"][0]["title"]}


graph = StateGraph(Search).add_sequence([retrieve, preview, cite]).add_edge(START, "retrieve").compile()
