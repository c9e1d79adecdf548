"""Summary takes the first messages id."""

from langchain_core.messages import AIMessage, RemoveMessage, SystemMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def compact(state: MessagesState):
    first, *middle, _ = state["messages"]
    summary = SystemMessage(f"Summary of {len(middle) + 1} turns", id=first.id)
    return {"messages": [summary, *(RemoveMessage(id=m.id) for m in middle)]}


def chat(state: MessagesState):
    return {"messages": [AIMessage("Sunny")]}


builder = StateGraph(MessagesState)
builder.add_node("compact", compact)
builder.add_node("chat", chat)
builder.add_edge(START, "compact")
builder.add_edge("compact", "chat")
builder.add_edge("chat", END)
graph = builder.compile()
