"""Dict reply with a fixed id."""

from langgraph.graph import END, START, MessagesState, StateGraph


def reply(state: MessagesState):
    completion = {"id": "1", "text": "Nine to five"}
    return {"messages": [{"role": "assistant", "content": completion["text"], "id": completion["id"]}]}


builder = StateGraph(MessagesState)
builder.add_node("reply", reply)
builder.add_edge(START, "reply")
builder.add_edge("reply", END)
graph = builder.compile()
