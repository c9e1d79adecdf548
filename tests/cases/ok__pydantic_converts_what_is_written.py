"""Parse a booking."""

from datetime import date

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Booking(BaseModel):
    line: str
    nights: int = 0
    arrival: date | None = None
    rooms: list[str] = []
    summary: str = ""


def parse(state: Booking):
    nights, arrival = state.line.split()
    return {"nights": nights, "arrival": arrival, "rooms": ("blue",)}


builder = StateGraph(Booking)
builder.add_sequence(
    [parse, ("confirm", lambda s: {"summary": f"{s.nights + 1} days from {s.arrival.year}"})]
)
builder.add_edge(START, "parse")
graph = builder.compile()
