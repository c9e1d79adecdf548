"""An async node

`fetch_forecast` awaits a simulated weather service, and a plain node follows it. Watch their updates
merge in the same way, and compare how long the two steps take.
"""

import asyncio
from typing import TypedDict

from langgraph.graph import END, START, StateGraph

CELSIUS = {"Oslo": 4, "Lisbon": 19, "Cairo": 31}


class State(TypedDict, total=False):
    city: str
    celsius: int
    advice: str


async def fetch_forecast(state: State):
    await asyncio.sleep(0.05)  # stands in for a network call
    return {"celsius": CELSIUS.get(state["city"], 15)}


def advise(state: State):
    clothes = "a coat" if state["celsius"] < 12 else "a T-shirt"
    return {"advice": f"Wear {clothes} in {state['city']}."}


builder = StateGraph(State)
builder.add_sequence([fetch_forecast, advise])
builder.add_edge(START, "fetch_forecast")
builder.add_edge("advise", END)
graph = builder.compile()

INPUT = {"city": "Oslo"}
