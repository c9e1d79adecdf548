"""Corrective rag appends and returns."""

from typing import TypedDict

from langchain_core.documents import Document
from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    documents: list[Document]
    web_search: str
    generation: str


def retrieve(state: State):
    return {"documents": [Document("tea leaves"), Document("cars")], "question": state["question"]}


def grade(state: State):
    kept, search = [], "No"
    for doc in state["documents"]:
        if state["question"] in doc.page_content:
            kept.append(doc)
        else:
            search = "Yes"
    return {"documents": kept, "web_search": search}


def decide(state: State):
    return "web" if state["web_search"] == "Yes" else "generate"


def web(state: State):
    documents = state["documents"]
    documents.append(Document("tea prices"))
    return {"documents": documents}


def generate(state: State):
    return {"generation": " ".join(d.page_content for d in state["documents"])}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("grade", grade)
builder.add_node("web", web)
builder.add_node("generate", generate)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "grade")
builder.add_conditional_edges("grade", decide, ["web", "generate"])
builder.add_edge("web", "generate")
builder.add_edge("generate", END)
graph = builder.compile()
