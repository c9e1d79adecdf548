"""System prompt inserted in the history."""

from langchain_core.messages import AIMessage, SystemMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def chatbot(state: MessagesState):
    messages = state["messages"]
    if not isinstance(messages[0], SystemMessage):
        messages.insert(0, SystemMessage("Be brief."))
    return {"messages": [AIMessage(f"Read {len(messages)} messages")]}


def follow_up(state: MessagesState):
    return {"messages": [AIMessage("First was " + state["messages"][0].type)]}


builder = StateGraph(MessagesState)
builder.add_node("chatbot", chatbot)
builder.add_node("follow_up", follow_up)
builder.add_edge(START, "chatbot")
builder.add_edge("chatbot", "follow_up")
builder.add_edge("follow_up", END)
graph = builder.compile()
