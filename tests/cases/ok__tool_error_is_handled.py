"""Divide safely."""

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode


@tool
def divide(a: int, b: int) -> float:
    """Divide a by b."""
    return a / b


def agent(state: MessagesState):
    return {
        "messages": [AIMessage("", tool_calls=[{"name": "divide", "args": {"a": 1, "b": 0}, "id": "c1"}])]
    }


builder = StateGraph(MessagesState)
builder.add_sequence([agent, ("tools", ToolNode([divide], handle_tool_errors=True))])
builder.add_edge(START, "agent")
graph = builder.compile()
