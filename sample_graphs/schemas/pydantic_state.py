"""Pydantic state

The state is a Pydantic model, so nodes read attributes and defaults fill the gaps. Watch `quote` use
the default `nightly_rate`, and `confirm` get a `Guest` where the input has a plain dict.
"""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel, Field


class Guest(BaseModel):
    name: str
    member: bool = False


class Booking(BaseModel):
    guest: Guest
    nights: int = Field(gt=0)
    nightly_rate: float = 90.0
    total: float = 0.0
    confirmation: str = ""


def quote(state: Booking):
    return {"total": state.nights * state.nightly_rate}


def discount(state: Booking):
    return {"total": round(state.total * (0.9 if state.guest.member else 1.0), 2)}


def confirm(state: Booking):
    return {"confirmation": f"{state.guest.name}: {state.nights} nights for {state.total:.2f}"}


builder = StateGraph(Booking)
builder.add_sequence([quote, discount, confirm])
builder.add_edge(START, "quote")
builder.add_edge("confirm", END)
graph = builder.compile()

INPUT = {"guest": {"name": "Grace", "member": True}, "nights": 3}
