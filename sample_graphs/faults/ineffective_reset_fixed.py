"""Ineffective reset (fixed)

`trim` returns a `RemoveMessage` for each old message. Watch the history shrink to one.
"""

from langchain_core.messages import RemoveMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    history_size: int


def trim(state: State):
    return {"messages": [RemoveMessage(id=message.id) for message in state["messages"][:-1]]}


def measure(state: State):
    return {"history_size": len(state["messages"])}


builder = StateGraph(State)
builder.add_sequence([trim, measure])
builder.add_edge(START, "trim")
builder.add_edge("measure", END)
graph = builder.compile()

INPUT = {
    "messages": [
        {"role": "user", "content": "Hello"},
        {"role": "assistant", "content": "Hello! How can I help?"},
        {"role": "user", "content": "Where is my parcel?"},
    ]
}
