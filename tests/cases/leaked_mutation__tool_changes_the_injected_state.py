"""Add to a cart."""

from typing import Annotated

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import InjectedState, ToolNode


class Shop(MessagesState):
    cart: list[str]
    size: int


@tool
def add_item(item: str, state: Annotated[dict, InjectedState]) -> str:
    """Put an item in the cart."""
    state["cart"].append(item)
    return "added"


def agent(state: Shop):
    return {
        "messages": [AIMessage("", tool_calls=[{"name": "add_item", "args": {"item": "jam"}, "id": "c1"}])]
    }


builder = StateGraph(Shop)
builder.add_sequence([agent, ("tools", ToolNode([add_item])), ("count", lambda s: {"size": len(s["cart"])})])
builder.add_edge(START, "agent")
graph = builder.compile()
