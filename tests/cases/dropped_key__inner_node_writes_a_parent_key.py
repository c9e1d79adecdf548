"""Grade an essay."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Marking(TypedDict, total=False):
    essay: str
    words: int


class Course(TypedDict, total=False):
    essay: str
    grade: str
    letter: str


def mark(state: Marking):
    words = len(state["essay"].split())
    return {"words": words, "grade": "A" if words > 2 else "C"}


inner = StateGraph(Marking)
inner.add_node(mark)
inner.add_edge(START, "mark")
builder = StateGraph(Course)
builder.add_sequence(
    [("marking", inner.compile()), ("write", lambda s: {"letter": "Your grade: " + s.get("grade", "none")})]
)
builder.add_edge(START, "marking")
graph = builder.compile()
