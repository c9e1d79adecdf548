from typing import TypedDict

from langchain_core.documents import Document
from langgraph.graph import START, StateGraph


class Rag(TypedDict, total=False):
    query: str
    docs: list[Document]


def retrieve(state: Rag):
    return {"docs": [Document(f"note {i}") for i in range(60)]}


def rerank(state: Rag):
    docs = state["docs"]
    for doc in docs:
        doc.metadata["score"] = doc.page_content.count(state["query"])
    docs.sort(key=lambda d: d.metadata["score"], reverse=True)
    return {"docs": docs}


graph = StateGraph(Rag).add_sequence([retrieve, rerank]).add_edge(START, "retrieve").compile()
