import operator
from typing import Annotated, TypedDict

from langchain_core.documents import Document
from langgraph.graph import START, StateGraph


class Rag(TypedDict, total=False):
    question: str
    chunks: Annotated[list[Document], operator.add]
    relevant: bool


def retrieve(state: Rag):
    return {"chunks": [Document(f"{state['question']} passage {i}") for i in range(30)]}


def with_updates(state, **updates):
    return {**state, **updates}


def grade(state: Rag):
    return with_updates(state, relevant=any("battery" in c.page_content for c in state["chunks"]))


graph = StateGraph(Rag).add_sequence([retrieve, grade]).add_edge(START, "retrieve").compile()
