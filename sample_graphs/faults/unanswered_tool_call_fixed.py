"""Unanswered tool call (fixed)

The result is a `ToolMessage` with the call's id. Watch the call and its result pair up.
"""

from langchain_core.messages import AIMessage, ToolMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def agent(state: MessagesState):
    call = {"name": "add", "args": {"a": 2, "b": 3}, "id": "call_1"}
    return {"messages": [AIMessage("", tool_calls=[call])]}


def run_tool(state: MessagesState):
    call = state["messages"][-1].tool_calls[0]
    result = str(call["args"]["a"] + call["args"]["b"])
    return {"messages": [ToolMessage(result, tool_call_id=call["id"])]}


builder = StateGraph(MessagesState)
builder.add_sequence([agent, run_tool])
builder.add_edge(START, "agent")
builder.add_edge("run_tool", END)
graph = builder.compile()

INPUT = {"messages": [{"role": "user", "content": "What is 2 + 3?"}]}
