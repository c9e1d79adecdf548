"""Cache hit still generates."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

CACHE = {"hi": "hello"}


class State(TypedDict):
    question: str
    answer: str
    sent: str


def lookup(state: State):
    if state["question"] in CACHE:
        return Command(update={"answer": CACHE[state["question"]]}, goto="respond")
    return {}


def generate(state: State):
    return {"answer": "expensive"}


def respond(state: State):
    return {"sent": state["answer"]}


builder = StateGraph(State)
builder.add_node("lookup", lookup)
builder.add_node("generate", generate)
builder.add_node("respond", respond)
builder.add_edge(START, "lookup")
builder.add_edge("lookup", "generate")
builder.add_edge("generate", END)
builder.add_edge("respond", END)
graph = builder.compile()
