import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Item(TypedDict):
    text: str
    tags: Annotated[dict[str, str], operator.or_]
    risk: Annotated[int, lambda a, b: max(a, b)]


def tidy(state: Item) -> Item:
    return {**state, "text": state["text"].strip()}


graph = StateGraph(Item).add_node(tidy).add_edge(START, "tidy").compile()
