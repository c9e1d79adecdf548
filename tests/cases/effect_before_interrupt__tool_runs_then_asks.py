"""Tool runs then asks."""

import subprocess
import sys

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import interrupt


@tool
def deploy(service: str) -> str:
    """Deploy a service."""
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return "deployed" if interrupt(f"Deploy {service}?") else "cancelled"


def agent(state: MessagesState):
    return {
        "messages": [AIMessage("", tool_calls=[{"name": "deploy", "args": {"service": "api"}, "id": "c"}])]
    }


builder = StateGraph(MessagesState)
builder.add_node("tools", ToolNode([deploy]))
builder.add_node("agent", agent)
builder.add_edge(START, "agent")
builder.add_edge("agent", "tools")
builder.add_edge("tools", END)
graph = builder.compile(checkpointer=InMemorySaver())
