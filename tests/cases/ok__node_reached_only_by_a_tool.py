"""Transfer on request."""

from typing import Annotated

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import InjectedToolCallId, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command


@tool
def transfer(call_id: Annotated[str, InjectedToolCallId]) -> Command:
    """Transfer to a person."""
    return Command(goto="human", update={"messages": [ToolMessage("ok", tool_call_id=call_id)]})


builder = StateGraph(MessagesState)
builder.add_node("agent", lambda s: {"messages": [AIMessage("All sorted.")]})
builder.add_edge(START, "agent")
builder.add_node("tools", ToolNode([transfer]))
builder.add_node("human", lambda s: {"messages": [AIMessage("A person here.")]})
builder.add_conditional_edges("agent", tools_condition)
graph = builder.compile()
