"""Redaction finds nothing to change."""

import re

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def chat(state: MessagesState):
    return {"messages": [AIMessage("Good morning")]}


def redact(state: MessagesState):
    last = state["messages"][-1]
    return {"messages": [AIMessage(re.sub(r"\d{4,}", "****", last.content), id=last.id)]}


builder = StateGraph(MessagesState)
builder.add_node("chat", chat)
builder.add_node("redact", redact)
builder.add_edge(START, "chat")
builder.add_edge("chat", "redact")
builder.add_edge("redact", END)
graph = builder.compile()
