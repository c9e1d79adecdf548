"""A supervisor with workers

The supervisor hands out work with `Command(goto=...)`, and each worker reports back. Watch one
`Command` both update the state and choose the next node.
"""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    topic: str
    facts: list[str]
    draft: str
    approved: bool
    log: Annotated[list[str], operator.add]


def supervisor(state: State) -> Command[Literal["researcher", "writer", "reviewer", "__end__"]]:
    if "facts" not in state:
        return Command(goto="researcher", update={"log": ["asked for facts"]})
    if "draft" not in state:
        return Command(goto="writer", update={"log": ["asked for a draft"]})
    if "approved" not in state:
        return Command(goto="reviewer", update={"log": ["asked for a review"]})
    return Command(goto=END, update={"log": ["signed off" if state["approved"] else "turned down"]})


def researcher(state: State):
    return {"facts": [f"{state['topic']} run in steps.", "Each step merges its writes into the state."]}


def writer(state: State):
    return {"draft": " ".join(state["facts"])}


def reviewer(state: State):
    return {"approved": all(fact in state["draft"] for fact in state["facts"])}


builder = StateGraph(State)
builder.add_node(supervisor)
builder.add_edge(START, "supervisor")
for worker in (researcher, writer, reviewer):
    builder.add_node(worker)
    builder.add_edge(worker.__name__, "supervisor")
graph = builder.compile()

INPUT = {"topic": "Graphs"}
