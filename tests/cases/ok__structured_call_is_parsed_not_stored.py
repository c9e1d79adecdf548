"""Structured call is parsed not stored."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    profile: dict[str, str]


def extract(state: State):
    reply = AIMessage(
        "", tool_calls=[{"name": "Profile", "args": {"name": state["messages"][0].content}, "id": "s"}]
    )
    return {"profile": reply.tool_calls[0]["args"], "messages": [AIMessage("Saved")]}


builder = StateGraph(State)
builder.add_node("extract", extract)
builder.add_edge(START, "extract")
builder.add_edge("extract", END)
graph = builder.compile()
