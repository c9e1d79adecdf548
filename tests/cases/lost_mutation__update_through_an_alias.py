"""Geocode an address."""

import asyncio
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Place(TypedDict, total=False):
    address: str
    latitude: float
    found: bool


async def geocode(state: Place):
    place = state
    await asyncio.sleep(0)
    place.update(latitude=53.3)
    return {}


builder = StateGraph(Place)
builder.add_sequence([geocode, ("verify", lambda s: {"found": "latitude" in s})])
builder.add_edge(START, "geocode")
graph = builder.compile()
