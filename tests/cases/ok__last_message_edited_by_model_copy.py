"""Last message edited by model copy."""

import re

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def chat(state: MessagesState):
    return {"messages": [AIMessage("write to a@b.example")]}


def moderate(state: MessagesState):
    recent = state["messages"][-2:]
    return {
        "messages": [
            m.model_copy(update={"content": re.sub(r"\S+@\S+", "[mail]", m.content)}) for m in recent
        ]
    }


builder = StateGraph(MessagesState)
builder.add_node("chat", chat)
builder.add_node("moderate", moderate)
builder.add_edge(START, "chat")
builder.add_edge("chat", "moderate")
builder.add_edge("moderate", END)
graph = builder.compile()
