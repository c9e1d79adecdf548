"""Reply to a guest."""

import operator
from collections.abc import Sequence
from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langgraph.graph import START, StateGraph


class Chat(TypedDict, total=False):
    question: str
    messages: Annotated[Sequence[BaseMessage], operator.add]


def ask(state: Chat):
    return {"messages": [HumanMessage(state["question"])]}


def reply(state: Chat):
    return {"messages": [*state["messages"], AIMessage("Yes.")]}


builder = StateGraph(Chat)
builder.add_sequence([ask, reply])
builder.add_edge(START, "ask")
graph = builder.compile()
