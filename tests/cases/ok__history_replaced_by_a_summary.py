"""Compact a chat."""

from langchain_core.messages import RemoveMessage, SystemMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.message import REMOVE_ALL_MESSAGES


def compact(state: MessagesState):
    summary = SystemMessage(f"{len(state['messages']) - 1} earlier messages")
    return {"messages": [RemoveMessage(id=REMOVE_ALL_MESSAGES), summary, state["messages"][-1]]}


builder = StateGraph(MessagesState)
builder.add_node(compact)
builder.add_edge(START, "compact")
graph = builder.compile()
