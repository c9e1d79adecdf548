"""Search within a budget."""

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode


@tool
def search(query: str) -> str:
    """Search the notes."""
    return f"nothing on {query}"


def agent(state: MessagesState):
    call = {"name": "search", "args": {"query": "owls"}, "id": f"c{len(state['messages'])}"}
    return {"messages": [AIMessage("", tool_calls=[call])]}


builder = StateGraph(MessagesState)
builder.add_node(agent)
builder.add_edge(START, "agent")
builder.add_node("tools", ToolNode([search]))
builder.add_conditional_edges("agent", lambda s: END if len(s["messages"]) > 3 else "tools", ["tools", END])
builder.add_edge("tools", "agent")
graph = builder.compile()
