import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Hybrid(TypedDict, total=False):
    question: str
    keyword_hits: list[str]
    dense_raw: list[str]
    dense_hits: list[str]
    answers: Annotated[list[str], operator.add]


async def keyword(state: Hybrid):
    return {"keyword_hits": [f"kw{i}" for i in range(20)]}


async def dense(state: Hybrid):
    return {"dense_raw": [f"vec{i}" for i in range(50)]}


async def rerank(state: Hybrid):
    return {"dense_hits": state["dense_raw"][::-10]}


async def generate(state: Hybrid):
    return {"answers": [f"{len(state['keyword_hits'] + state.get('dense_hits', []))} passages"]}


g = StateGraph(Hybrid)
for node in (keyword, dense, rerank, generate):
    g.add_node(node)
for edge in [
    (START, "keyword"),
    (START, "dense"),
    ("dense", "rerank"),
    ("keyword", "generate"),
    ("rerank", "generate"),
]:
    g.add_edge(*edge)
graph = g.compile()
