"""Start a shift."""

from dataclasses import dataclass

from langgraph.graph import START, StateGraph
from langgraph.types import Command


@dataclass
class Shift:
    worker: str = ""
    hours: int = 0
    active: bool = False


def clock_in(state: Shift):
    return Command(update=Shift(worker=state.worker, active=True))


builder = StateGraph(Shift)
builder.add_node(clock_in)
builder.add_edge(START, "clock_in")
graph = builder.compile()
