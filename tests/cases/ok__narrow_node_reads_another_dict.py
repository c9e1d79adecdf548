"""Label a parcel."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Parcel(TypedDict):
    parcel: dict[str, int]


class Shipment(Parcel, total=False):
    priority: str
    label: str


def label(state: Parcel):
    options = {"size": "A6"}
    return {"label": f"{state['parcel'].get('priority', 0)} {options.get('priority', '-')}"}


builder = StateGraph(Shipment)
builder.add_node(label)
builder.add_edge(START, "label")
graph = builder.compile()
