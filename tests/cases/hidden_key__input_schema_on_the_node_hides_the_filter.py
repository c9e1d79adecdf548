from typing import TypedDict

from langgraph.graph import START, StateGraph


class Query(TypedDict):
    query: str


class State(Query, total=False):
    tenant: str
    docs: list[str]


INDEX = [(t, f"{t} salary file {i}") for t in ("acme", "globex") for i in range(20)]


def visible(state):
    tenant = state.get("tenant")
    return [text for owner, text in INDEX if tenant in (None, owner)]


def retrieve(state):
    return {"docs": [d for d in visible(state) if state["query"] in d]}


graph = (
    StateGraph(State).add_node("retrieve", retrieve, input_schema=Query).add_edge(START, "retrieve").compile()
)
