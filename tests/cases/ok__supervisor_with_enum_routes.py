"""Supervisor with enum routes."""

from enum import StrEnum

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class Worker(StrEnum):
    RESEARCH = "research"
    WRITE = "write"


class State(MessagesState):
    next: Worker | None


def supervisor(state: State):
    spoken = {m.name for m in state["messages"]}
    return {"next": next((w for w in Worker if w not in spoken), None)}


def route(state: State):
    return state["next"] or END


def research(state: State):
    return {"messages": [AIMessage("facts", name="research")]}


def write(state: State):
    return {"messages": [AIMessage("text", name="write")]}


builder = StateGraph(State)
builder.add_node("supervisor", supervisor)
builder.add_node("research", research)
builder.add_node("write", write)
builder.add_edge(START, "supervisor")
builder.add_conditional_edges("supervisor", route)
builder.add_edge("research", "supervisor")
builder.add_edge("write", "supervisor")
graph = builder.compile()
