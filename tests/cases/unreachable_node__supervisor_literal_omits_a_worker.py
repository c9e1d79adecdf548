"""Supervisor literal omits a worker."""

from typing import Literal

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command


def supervisor(state: MessagesState) -> Command[Literal["researcher", "__end__"]]:
    return Command(goto="researcher" if len(state["messages"]) < 2 else END)


def researcher(state: MessagesState):
    return {"messages": [AIMessage("data")]}


def coder(state: MessagesState):
    return {"messages": [AIMessage("chart")]}


builder = StateGraph(MessagesState)
builder.add_node("supervisor", supervisor)
builder.add_node("researcher", researcher)
builder.add_node("coder", coder)
builder.add_edge(START, "supervisor")
builder.add_edge("researcher", "supervisor")
builder.add_edge("coder", "supervisor")
graph = builder.compile()
