from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def append_or_clear(old, new):
    return old + new if new else []


class Telemetry(TypedDict, total=False):
    events: Annotated[list[str], append_or_clear]
    sent: int


def flush(state: Telemetry):
    return {"sent": len(state["events"]), "events": []}


graph = StateGraph(Telemetry).add_node(flush).add_edge(START, "flush").compile()
