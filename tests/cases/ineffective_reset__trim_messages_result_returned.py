"""Fit a window."""

from langchain_core.messages import trim_messages
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command


def fit(state: MessagesState):
    kept = trim_messages(state["messages"], max_tokens=1, token_counter=len, strategy="last")
    return Command(update={"messages": kept})


builder = StateGraph(MessagesState)
builder.add_node(fit)
builder.add_edge(START, "fit")
graph = builder.compile()
