"""Supervisor says finish."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command


def choose(messages):
    return {"next": "FINISH" if len(messages) > 1 else "worker"}


def supervisor(state: MessagesState):
    return Command(goto=choose(state["messages"])["next"])


def worker(state: MessagesState):
    return Command(goto="supervisor", update={"messages": [AIMessage("done")]})


builder = StateGraph(MessagesState)
builder.add_node("supervisor", supervisor)
builder.add_node("worker", worker)
builder.add_edge(START, "supervisor")
graph = builder.compile()
