"""Model rebuilt from its dump."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    text: str
    retries: int = 0
    language: str = "en"


def succeed(state: State):
    return State(**{**state.model_dump(), "text": state.text.upper(), "retries": 0})


builder = StateGraph(State)
builder.add_node("succeed", succeed)
builder.add_edge(START, "succeed")
builder.add_edge("succeed", END)
graph = builder.compile()
