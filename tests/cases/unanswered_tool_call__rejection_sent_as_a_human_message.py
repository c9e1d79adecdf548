"""Rejection sent as a human message."""

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def agent(state: MessagesState):
    if len(state["messages"]) > 1:
        return {"messages": [AIMessage("Understood")]}
    return {"messages": [AIMessage("", tool_calls=[{"name": "drop_table", "args": {}, "id": "c1"}])]}


def route(state: MessagesState):
    return "deny" if state["messages"][-1].tool_calls else END


def deny(state: MessagesState):
    return {"messages": [HumanMessage("Not allowed")]}


builder = StateGraph(MessagesState)
builder.add_node("agent", agent)
builder.add_node("deny", deny)
builder.add_edge(START, "agent")
builder.add_conditional_edges("agent", route, ["deny", END])
builder.add_edge("deny", "agent")
graph = builder.compile()
