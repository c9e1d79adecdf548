"""Block a risky call."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph


def agent(state: MessagesState):
    return {"messages": [AIMessage("Wiping.", tool_calls=[{"name": "wipe", "args": {}, "id": "c1"}])]}


def guard(state: MessagesState):
    risky = state["messages"][-1]
    return {"messages": [AIMessage("That is not allowed.", id=risky.id)]}


builder = StateGraph(MessagesState)
builder.add_sequence([agent, guard])
builder.add_edge(START, "agent")
graph = builder.compile()
