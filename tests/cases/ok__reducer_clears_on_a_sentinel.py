from typing import Annotated, TypedDict

from langchain_core.documents import Document
from langgraph.graph import START, StateGraph


def reduce_docs(old: list[Document], new: list[Document] | str) -> list[Document]:
    if new == "delete":
        return []
    return old + ([Document(new)] if isinstance(new, str) else new)


class Rag(TypedDict, total=False):
    question: str
    docs: Annotated[list[Document], reduce_docs]
    answer: str


def retrieve(state: Rag):
    return {"docs": [Document(f"{state['question']} {i}") for i in range(25)]}


def add_glossary(state: Rag):
    return {"docs": "SSO means single sign-on"}


def respond(state: Rag):
    return {"answer": f"{len(state['docs'])} sources", "docs": "delete"}


graph = StateGraph(Rag).add_sequence([retrieve, add_glossary, respond]).add_edge(START, "retrieve").compile()
