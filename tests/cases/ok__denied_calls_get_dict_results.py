"""Denied calls get dict results."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def agent(state: MessagesState):
    return {"messages": [AIMessage("", tool_calls=[{"name": "rm", "args": {}, "id": i} for i in "ab"])]}


def deny(state: MessagesState):
    return {
        "messages": [
            {"role": "tool", "content": "denied", "tool_call_id": c["id"]}
            for c in state["messages"][-1].tool_calls
        ]
    }


builder = StateGraph(MessagesState)
builder.add_node("agent", agent)
builder.add_node("deny", deny)
builder.add_edge(START, "agent")
builder.add_edge("agent", "deny")
builder.add_edge("deny", END)
graph = builder.compile()
