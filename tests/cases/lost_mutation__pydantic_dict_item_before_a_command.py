"""Book a room."""

from typing import Literal

from langgraph.graph import START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel


class Hotel(BaseModel):
    room: str
    bookings: dict[str, str]
    count: int = 0


def reserve(state: Hotel) -> Command[Literal["tally"]]:
    state.bookings[state.room] = "Ada"
    return Command(goto="tally")


builder = StateGraph(Hotel)
builder.add_node(reserve)
builder.add_edge(START, "reserve")
builder.add_node("tally", lambda s: {"count": len(s.bookings)})
graph = builder.compile()
