"""Track a journey."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


def chain(left, right):
    return [*left, *right]


class Journey(TypedDict):
    stops: Annotated[list[str], chain]


def with_stop(journey, name):
    stops = journey["stops"].copy()
    stops.append(name)
    return stops


async def arrive(state: Journey):
    return Command(update={"stops": with_stop(state, "Durham")})


builder = StateGraph(Journey)
builder.add_node(arrive)
builder.add_edge(START, "arrive")
graph = builder.compile()
