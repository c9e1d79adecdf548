"""Web results added to a copy."""

import operator
from typing import Annotated, TypedDict

from langchain_core.documents import Document
from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    documents: Annotated[list[Document], operator.add]


def retrieve(state: State):
    return {"documents": [Document("clouds"), Document("humidity")]}


def web_search(state: State):
    documents = list(state.get("documents") or [])
    documents.append(Document("web: " + state["question"]))
    return {"documents": documents}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("web_search", web_search)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "web_search")
builder.add_edge("web_search", END)
graph = builder.compile()
