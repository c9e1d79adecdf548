"""Screen an applicant."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Applicant(TypedDict, total=False):
    score: int
    log: Annotated[list[str], operator.add]


def screen(state: Applicant):
    return Command(goto="hire") if state["score"] > 90 else {}


builder = StateGraph(Applicant)
builder.add_node(screen)
builder.add_edge(START, "screen")
builder.add_node("hire", lambda s: {"log": ["hired"]})
builder.add_node("interview", lambda s: {"log": ["invited"]})
builder.add_conditional_edges("screen", lambda s: s["score"] > 50, {True: "interview", False: END})
graph = builder.compile()
