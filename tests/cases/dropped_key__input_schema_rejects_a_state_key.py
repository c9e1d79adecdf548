"""Search a catalogue."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Query(TypedDict):
    query: str


class State(Query, total=False):
    limit: int
    titles: list[str]


def search(state: State):
    found = [title for title in ("atlas", "almanac", "saga") if state["query"] in title]
    return {"titles": found[: state.get("limit", 10)]}


builder = StateGraph(State, input_schema=Query)
builder.add_node(search)
builder.add_edge(START, "search")
graph = builder.compile()
