"""Pinned context message is refreshed."""

from langgraph.graph import END, START, MessagesState, StateGraph


def refresh(state: MessagesState):
    pinned = next(m for m in state["messages"] if m.type == "system")
    return {"messages": [{"role": "system", "content": "1 item: tea", "id": pinned.id}]}


def chat(state: MessagesState):
    return {"messages": [("ai", "Added")]}


builder = StateGraph(MessagesState)
builder.add_node("refresh", refresh)
builder.add_node("chat", chat)
builder.add_edge(START, "refresh")
builder.add_edge("refresh", "chat")
builder.add_edge("chat", END)
graph = builder.compile()
