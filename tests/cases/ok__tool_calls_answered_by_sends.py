"""Look up two cities."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Send


def agent(state: MessagesState):
    calls = [{"name": "weather", "args": {"city": city}, "id": city} for city in ("Oslo", "Rome")]
    return {"messages": [AIMessage("", tool_calls=calls)]}


builder = StateGraph(MessagesState)
builder.add_node(agent)
builder.add_edge(START, "agent")
builder.add_node(
    "run", lambda call: {"messages": [{"role": "tool", "content": "dry", "tool_call_id": call["id"]}]}
)
builder.add_conditional_edges(
    "agent", lambda s: [Send("run", c) for c in reversed(s["messages"][-1].tool_calls)], ["run"]
)
graph = builder.compile()
