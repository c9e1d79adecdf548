"""Build a route."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Route(TypedDict):
    stops: list[str]


def visit(name):
    def node(state: Route):
        stops = state["stops"]
        stops.append(name)
        return {"stops": stops}

    return node


builder = StateGraph(Route)
builder.add_sequence([("york", visit("York")), ("durham", visit("Durham"))])
builder.add_edge(START, "york")
graph = builder.compile()
