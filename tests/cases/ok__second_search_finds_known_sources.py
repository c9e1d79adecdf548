"""Second search finds known sources."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

INDEX = {"a": ["u1", "u2", "u3"], "b": ["u2", "u3"]}


def unique(old, new):
    return list(dict.fromkeys(old + new))


class State(TypedDict):
    queries: list[str]
    sources: Annotated[list[str], unique]
    status: str


def search(state: State):
    query, *rest = state["queries"]
    return {"queries": rest, "sources": INDEX[query], "status": f"had {len(state['sources'])} sources"}


def route(state: State):
    return "search" if state["queries"] else END


builder = StateGraph(State)
builder.add_node("search", search)
builder.add_edge(START, "search")
builder.add_conditional_edges("search", route, ["search", END])
graph = builder.compile()
