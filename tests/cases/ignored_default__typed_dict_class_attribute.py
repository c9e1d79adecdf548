from typing import TypedDict

from langgraph.graph import START, StateGraph


class Rag(TypedDict):
    question: str
    top_k: int = 5
    chunks: list[str]


CORPUS = [f"chunk {i}" for i in range(80)]


def retrieve(state: Rag):
    return {"chunks": CORPUS[: state.get("top_k")]}


graph = StateGraph(Rag).add_node(retrieve).add_edge(START, "retrieve").compile()
