"""Reranker scores documents."""

from typing import TypedDict

from langchain_core.documents import Document
from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    documents: list[Document]
    best: float
    answer: str


def retrieve(state: State):
    return {"documents": [Document("tea tea"), Document("coffee")]}


def rerank(state: State):
    for doc in state["documents"]:
        doc.metadata["score"] = doc.page_content.count(state["question"]) / 2
    return {"best": max(d.metadata["score"] for d in state["documents"])}


def generate(state: State):
    return {"answer": " ".join(d.page_content for d in state["documents"] if d.metadata.get("score"))}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("rerank", rerank)
builder.add_node("generate", generate)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "rerank")
builder.add_edge("rerank", "generate")
builder.add_edge("generate", END)
graph = builder.compile()
