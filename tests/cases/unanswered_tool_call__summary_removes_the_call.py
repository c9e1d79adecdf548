"""Summary removes the call."""

from langchain_core.messages import AIMessage, RemoveMessage, ToolMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def agent(state: MessagesState):
    return {"messages": [AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "c1"}])]}


def tools(state: MessagesState):
    return {"messages": [ToolMessage("noon", tool_call_id="c1")]}


def answer(state: MessagesState):
    return {"messages": [AIMessage("It is noon")]}


def compact(state: MessagesState):
    return {"messages": [RemoveMessage(id=m.id) for m in state["messages"][:-2]]}


builder = StateGraph(MessagesState)
builder.add_node("agent", agent)
builder.add_node("tools", tools)
builder.add_node("answer", answer)
builder.add_node("compact", compact)
builder.add_edge(START, "agent")
builder.add_edge("agent", "tools")
builder.add_edge("tools", "answer")
builder.add_edge("answer", "compact")
builder.add_edge("compact", END)
graph = builder.compile()
