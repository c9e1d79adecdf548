"""Keep a chat by hand."""

from typing import TypedDict

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langgraph.graph import START, StateGraph


class Chat(TypedDict, total=False):
    question: str
    messages: list[BaseMessage]


def say(state, message):
    return {**state, "messages": [*state.get("messages", []), message]}


builder = StateGraph(Chat)
builder.add_sequence(
    [
        ("ask", lambda s: say(s, HumanMessage(s["question"]))),
        ("answer", lambda s: say(s, AIMessage("Two miles."))),
    ]
)
builder.add_edge(START, "ask")
graph = builder.compile()
