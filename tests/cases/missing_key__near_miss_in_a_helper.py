"""Address an envelope."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Envelope(TypedDict, total=False):
    postcode: str
    label: str


def last_line(envelope):
    return envelope["post_code"].upper()


builder = StateGraph(Envelope)
builder.add_node("address", lambda s: {"label": last_line(s)})
builder.add_edge(START, "address")
graph = builder.compile()
