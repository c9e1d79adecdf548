"""Invite guests."""

import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import START, StateGraph


@dataclass
class Party:
    friend: str
    guests: Annotated[list[str], operator.add] = field(default_factory=lambda: ["host"])
    chairs: int = 0


builder = StateGraph(Party)
builder.add_sequence(
    [("invite", lambda s: {"guests": [s.friend]}), ("count", lambda s: {"chairs": len(s.guests)})]
)
builder.add_edge(START, "invite")
graph = builder.compile()
