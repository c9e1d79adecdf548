"""Keep recent readings."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def window(size):
    return lambda old, new: (old + new)[-size:]


class Sensor(TypedDict):
    recent: Annotated[list[int], window(3)]


builder = StateGraph(Sensor)
builder.add_sequence([("read", lambda s: {"recent": [4]}), ("read_again", lambda s: {"recent": [5]})])
builder.add_edge(START, "read")
graph = builder.compile()
