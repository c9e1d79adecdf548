"""A Pydantic state"""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    nights: int


def extend(state: State):
    return {"nights": "a few"}


def confirm(state: State):
    return {"nights": state.nights}


builder = StateGraph(State)
builder.add_sequence([extend, confirm])
builder.add_edge(START, "extend")
builder.add_edge("confirm", END)
graph = builder.compile()

INPUT = {"nights": 2}
