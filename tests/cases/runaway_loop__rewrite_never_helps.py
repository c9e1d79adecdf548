"""Rewrite never helps."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    question: str
    relevant: bool = False


def grade(state: State):
    return {"relevant": "tea" in state.question}


def route(state: State):
    return END if state.relevant else "rewrite"


def rewrite(state: State):
    return {"question": state.question + " please"}


builder = StateGraph(State)
builder.add_node("grade", grade)
builder.add_node("rewrite", rewrite)
builder.add_edge(START, "grade")
builder.add_conditional_edges("grade", route, ["rewrite", END])
builder.add_edge("rewrite", "grade")
graph = builder.compile()
