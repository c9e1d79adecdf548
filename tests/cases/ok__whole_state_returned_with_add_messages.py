"""Whole state returned with add messages."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    intent: str


def chat(state: State):
    return {"messages": [AIMessage("hi")]}


def classify(state: State):
    state["intent"] = "greeting" if "hello" in state["messages"][0].content else "other"
    return state


builder = StateGraph(State)
builder.add_node("chat", chat)
builder.add_node("classify", classify)
builder.add_edge(START, "chat")
builder.add_edge("chat", "classify")
builder.add_edge("classify", END)
graph = builder.compile()
