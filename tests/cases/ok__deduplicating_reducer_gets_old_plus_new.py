from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Links(TypedDict):
    urls: Annotated[list[str], lambda a, b: list(dict.fromkeys(a + b))]


def discover(state: Links):
    return {"urls": state["urls"] + [f"kb/{i}" for i in range(20, 45)]}


graph = StateGraph(Links).add_node(discover).add_edge(START, "discover").compile()
