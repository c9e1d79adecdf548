"""Two tool calls set one key."""

from typing import Annotated

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import InjectedToolCallId, tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command


class State(MessagesState):
    city: str


@tool
def select(city: str, call_id: Annotated[str, InjectedToolCallId]) -> Command:
    """Select a city."""
    return Command(update={"city": city, "messages": [ToolMessage("ok", tool_call_id=call_id)]})


def agent(state: State):
    calls = [{"name": "select", "args": {"city": c}, "id": c} for c in ("Oslo", "Rome")]
    return {"messages": [AIMessage("", tool_calls=calls)]}


builder = StateGraph(State)
builder.add_node("tools", ToolNode([select]))
builder.add_node("agent", agent)
builder.add_edge(START, "agent")
builder.add_edge("agent", "tools")
builder.add_edge("tools", END)
graph = builder.compile()
