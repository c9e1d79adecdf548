"""Error path builds a new state."""

from dataclasses import dataclass, replace

from langgraph.graph import END, START, StateGraph


@dataclass
class State:
    raw: str
    retries: int = 0
    value: int = 0
    error: str = ""


def parse(state: State):
    try:
        return replace(state, value=int(state.raw))
    except ValueError:
        return State(raw=state.raw, error="not a number")


builder = StateGraph(State)
builder.add_node("parse", parse)
builder.add_edge(START, "parse")
builder.add_edge("parse", END)
graph = builder.compile()
