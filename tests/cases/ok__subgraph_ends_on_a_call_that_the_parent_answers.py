"""Plan in a subgraph."""

from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode


@tool
def clock() -> str:
    """Tell the time."""
    return "noon"


inner = StateGraph(MessagesState)
inner.add_node(
    "plan", lambda s: {"messages": [AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "c1"}])]}
)
inner.add_edge(START, "plan")
builder = StateGraph(MessagesState)
builder.add_sequence([("planner", inner.compile()), ("tools", ToolNode([clock]))])
builder.add_edge(START, "planner")
graph = builder.compile()
