"""Missing reducer (fixed)

`notes` has the reducer `operator.add`. Watch both notes reach the briefing.
"""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    city: str
    notes: Annotated[list[str], operator.add]
    briefing: str


def check_weather(state: State):
    return {"notes": [f"Rain in {state['city']}."]}


def check_traffic(state: State):
    return {"notes": ["The bridge is closed."]}


def brief(state: State):
    return {"briefing": " ".join(state["notes"])}


builder = StateGraph(State)
builder.add_sequence([check_weather, check_traffic, brief])
builder.add_edge(START, "check_weather")
builder.add_edge("brief", END)
graph = builder.compile()

INPUT = {"city": "Bergen"}
