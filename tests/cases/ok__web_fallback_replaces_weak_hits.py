"""Web fallback replaces weak hits."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    documents: list[str]
    answer: str


def retrieve(state: State):
    return {"documents": ["horses", "donkeys"]}


def relevant(state: State):
    return "generate" if any(state["question"] in d for d in state["documents"]) else "web"


def web(state: State):
    return {"documents": [state["question"] + " facts"]}


def generate(state: State):
    return {"answer": state["documents"][0]}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("generate", generate)
builder.add_node("web", web)
builder.add_edge(START, "retrieve")
builder.add_conditional_edges("retrieve", relevant, ["generate", "web"])
builder.add_edge("web", "generate")
builder.add_edge("generate", END)
graph = builder.compile()
