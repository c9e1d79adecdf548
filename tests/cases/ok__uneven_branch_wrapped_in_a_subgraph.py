"""Uneven branch wrapped in a subgraph."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    dense: str
    sparse: str
    answer: str


class Dense(TypedDict):
    dense: str


def embed(state: State):
    return {"dense": "vector of " + state["question"]}


def nearest(state: State):
    return {"dense": "near " + state["dense"]}


vector_builder = StateGraph(State, output_schema=Dense)
vector_builder.add_node("embed", embed)
vector_builder.add_node("nearest", nearest)
vector_builder.add_edge(START, "embed")
vector_builder.add_edge("embed", "nearest")
vector_builder.add_edge("nearest", END)
vector = vector_builder.compile()


def keyword(state: State):
    return {"sparse": "bm25"}


def generate(state: State):
    return {"answer": state["dense"] + state["sparse"]}


builder = StateGraph(State)
builder.add_node("vector", vector)
builder.add_node("generate", generate)
builder.add_node("keyword", keyword)
builder.add_edge(START, "vector")
builder.add_edge("vector", "generate")
builder.add_edge("generate", END)
builder.add_edge(START, "keyword")
builder.add_edge("keyword", "generate")
graph = builder.compile()
