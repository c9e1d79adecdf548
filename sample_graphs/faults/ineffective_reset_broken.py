"""Ineffective reset (broken)

`trim` returns only the last message to shorten the history, but `add_messages` just merges it in. Watch
all three messages stay.
"""

from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    history_size: int


def trim(state: State):
    return {"messages": state["messages"][-1:]}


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
