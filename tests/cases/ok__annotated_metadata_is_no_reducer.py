"""Adjust a thermostat."""

from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel, Field


class Thermostat(BaseModel):
    target: Annotated[int, Field(ge=5, le=30)]
    mode: Annotated[str, "heat or cool"] | None = None


builder = StateGraph(Thermostat)
builder.add_sequence(
    [
        ("warm", lambda s: {"target": s.target + 2, "mode": "heat"}),
        ("cool", lambda s: {"target": s.target - 5, "mode": "cool"}),
    ]
)
builder.add_edge(START, "warm")
graph = builder.compile()
