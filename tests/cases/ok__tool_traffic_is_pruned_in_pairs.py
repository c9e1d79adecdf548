"""Tool traffic is pruned in pairs."""

from langchain_core.messages import AIMessage, RemoveMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


@tool
def clock() -> str:
    """Tell the time."""
    return "noon"


def agent(state: MessagesState):
    if state["messages"][-1].type == "tool":
        return {"messages": AIMessage("It is noon")}
    return {"messages": AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "c"}])}


def prune(state: MessagesState):
    return {
        "messages": [
            RemoveMessage(id=m.id)
            for m in state["messages"]
            if m.type == "tool" or getattr(m, "tool_calls", None)
        ]
    }


builder = StateGraph(MessagesState)
builder.add_node("tools", ToolNode([clock]))
builder.add_node("agent", agent)
builder.add_node("prune", prune)
builder.add_edge(START, "agent")
builder.add_conditional_edges("agent", tools_condition, {"tools": "tools", "__end__": "prune"})
builder.add_edge("tools", "agent")
builder.add_edge("prune", END)
graph = builder.compile()
