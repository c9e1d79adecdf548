"""Sign a reply."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph


def sign(state: MessagesState):
    last = state["messages"][-1]
    last.content += " Regards, the desk."
    return {"messages": [last]}


builder = StateGraph(MessagesState)
builder.add_sequence([("thank", lambda s: {"messages": [AIMessage("Thank you.")]}), sign])
builder.add_edge(START, "thank")
graph = builder.compile()
