"""A reducer of your own"""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def last_three(old: list, update: list):
    return (old + update)[-3:]


class State(TypedDict):
    pages: Annotated[list, last_three]


def browse(state: State):
    return {"pages": [3, 4]}


builder = StateGraph(State)
builder.add_node(browse)
builder.add_edge(START, "browse")
builder.add_edge("browse", END)
graph = builder.compile()

INPUT = {"pages": [1, 2]}
