"""Crag flag then key error."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    question: str
    documents: list[str]
    generation: str


def retrieve(state: State):
    return {"documents": ["agent memory types", "pasta"]}


def grade(state: State):
    kept = [d for d in state["documents"] if state["question"] in d]
    result = {"documents": kept}
    if len(kept) < 2:
        result["web_search"] = "Yes"
    return result


def decide(state: State):
    return "retrieve" if state["web_search"] == "Yes" else "generate"


def generate(state: State):
    return {"generation": " ".join(state["documents"])}


builder = StateGraph(State)
builder.add_node("retrieve", retrieve)
builder.add_node("grade", grade)
builder.add_node("generate", generate)
builder.add_edge(START, "retrieve")
builder.add_edge("retrieve", "grade")
builder.add_conditional_edges("grade", decide, ["retrieve", "generate"])
builder.add_edge("generate", END)
graph = builder.compile()
