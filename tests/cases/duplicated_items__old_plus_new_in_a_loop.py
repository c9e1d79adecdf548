"""Research a list of questions, one at a time."""

import operator
from typing import Annotated, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel, Field

FACTS = {"cost": "about 30k", "range": "420 km", "safety": "five stars"}


class Study(BaseModel):
    questions: list[str]
    position: int = 0
    notes: Annotated[list[str], operator.add] = Field(default_factory=list)
    summary: str = ""


def research(state: Study) -> Command[Literal["research", "summarize"]]:
    question = state.questions[state.position]
    note = f"{question}: {FACTS.get(question, 'unknown')}"
    position = state.position + 1
    return Command(
        update={"notes": state.notes + [note], "position": position},  # noqa: RUF005
        goto="research" if position < len(state.questions) else "summarize",
    )


def summarize(state: Study):
    return {"summary": "; ".join(state.notes)}


builder = StateGraph(Study)
builder.add_node(research)
builder.add_node(summarize)
builder.add_edge(START, "research")
builder.add_edge("summarize", END)
graph = builder.compile()
