"""Handoff without a result."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command


def triage(state: MessagesState):
    reply = AIMessage("", tool_calls=[{"name": "transfer_to_billing", "args": {}, "id": "t1"}])
    target = reply.tool_calls[0]["name"].removeprefix("transfer_to_")
    return Command(goto=target, update={"messages": [reply]})


def billing(state: MessagesState):
    return {"messages": [AIMessage("Refunded")]}


builder = StateGraph(MessagesState)
builder.add_node("triage", triage)
builder.add_node("billing", billing)
builder.add_edge(START, "triage")
builder.add_edge("billing", END)
graph = builder.compile()
