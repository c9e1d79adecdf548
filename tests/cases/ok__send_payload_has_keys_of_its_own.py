"""Grade answers."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Exam(TypedDict, total=False):
    answers: list[str]
    strict: bool
    marks: Annotated[list[int], operator.add]


def grade(job):
    return {"marks": [int(job["answer"] == "a" or not job.get("strict")) + job.get("bonus", 0)]}


builder = StateGraph(Exam)
builder.add_node(grade)
builder.add_conditional_edges(
    START, lambda s: [Send("grade", {"answer": a, "strict": s["strict"]}) for a in s["answers"]]
)
graph = builder.compile()
