"""Trim after a tool call."""

from langchain_core.messages import AIMessage, RemoveMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode


@tool
def clock() -> str:
    """Tell the time."""
    return "noon"


def agent(state: MessagesState):
    return {"messages": [AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "c1"}])]}


def trim(state: MessagesState):
    return {"messages": [RemoveMessage(id=m.id) for m in state["messages"][:-1]]}


builder = StateGraph(MessagesState)
builder.add_sequence([agent, ("tools", ToolNode([clock])), trim])
builder.add_edge(START, "agent")
graph = builder.compile()
