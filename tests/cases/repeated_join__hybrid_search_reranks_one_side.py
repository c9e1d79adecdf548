"""Hybrid search reranks one side."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    vector: list[float]
    hits: Annotated[list[str], operator.add]
    answers: Annotated[list[str], operator.add]


async def keyword(state: State):
    return {"hits": ["bm25"]}


async def embed(state: State):
    return {"vector": [float(len(state["question"]))]}


async def nearest(state: State):
    return {"hits": [f"near {state['vector']}"]}


async def generate(state: State):
    return {"answers": ["+".join(state["hits"])]}


builder = StateGraph(State)
builder.add_node("keyword", keyword)
builder.add_node("generate", generate)
builder.add_node("embed", embed)
builder.add_node("nearest", nearest)
builder.add_edge(START, "keyword")
builder.add_edge("keyword", "generate")
builder.add_edge("generate", END)
builder.add_edge(START, "embed")
builder.add_edge("embed", "nearest")
builder.add_edge("nearest", "generate")
graph = builder.compile()
