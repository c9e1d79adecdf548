"""Messages with ids"""

from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, StateGraph, add_messages


class State(TypedDict):
    messages: Annotated[list, add_messages]


def draft(state: State):
    return {"messages": [AIMessage("Helo", id="a")]}


def correct(state: State):
    return {"messages": [AIMessage("Hello", id="a")]}


builder = StateGraph(State)
builder.add_sequence([draft, correct])
builder.add_edge(START, "draft")
builder.add_edge("correct", END)
graph = builder.compile()

INPUT = {"messages": [{"role": "user", "content": "Hi"}]}
