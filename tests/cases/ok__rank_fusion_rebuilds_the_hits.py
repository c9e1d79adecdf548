import heapq
from collections import defaultdict
from typing import NamedTuple, TypedDict

from langgraph.graph import START, StateGraph


class Hit(NamedTuple):
    doc: str
    score: float


class Search(TypedDict, total=False):
    query: str
    hits: list[Hit]


def bm25(state: Search):
    return {"hits": [Hit(f"doc{i}", 100.0 - i) for i in range(100)]}


def fuse(state: Search):
    scores = defaultdict(float)
    for ranking in ([h.doc for h in state["hits"]], [f"doc{i}" for i in range(150, 50, -1)]):
        for rank, doc in enumerate(ranking):
            scores[doc] += 1 / (60 + rank)
    return {"hits": [Hit(*pair) for pair in heapq.nlargest(20, scores.items(), key=lambda p: p[1])]}


graph = StateGraph(Search).add_sequence([bm25, fuse]).add_edge(START, "bm25").compile()
