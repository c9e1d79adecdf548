"""Subclass redeclares messages."""

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    messages: list[BaseMessage]
    user: str


def greet(state: State):
    return {"messages": [SystemMessage("Be kind."), HumanMessage("I am " + state["user"])]}


def assistant(state: State):
    reply = AIMessage("You said: " + state["messages"][-1].content)
    return {"messages": [reply]}


builder = StateGraph(State)
builder.add_node("greet", greet)
builder.add_node("assistant", assistant)
builder.add_edge(START, "greet")
builder.add_edge("greet", "assistant")
builder.add_edge("assistant", END)
graph = builder.compile()
