"""Replaced message (fixed)

The messages have no id, so `add_messages` gives each its own. Watch both stay.
"""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def welcome(state: MessagesState):
    return {"messages": [AIMessage("Welcome to the library.")]}


def give_hours(state: MessagesState):
    return {"messages": [AIMessage("We close at six.")]}


builder = StateGraph(MessagesState)
builder.add_sequence([welcome, give_hours])
builder.add_edge(START, "welcome")
builder.add_edge("give_hours", END)
graph = builder.compile()

INPUT = {"messages": [{"role": "user", "content": "When do you close?"}]}
