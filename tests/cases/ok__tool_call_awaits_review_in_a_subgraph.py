"""Tool call awaits review in a subgraph."""

from typing import Literal

from langchain_core.messages import AIMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, interrupt


def agent(state: MessagesState):
    return {"messages": [AIMessage("", tool_calls=[{"name": "pay", "args": {}, "id": "p"}])]}


def review(state: MessagesState) -> Command[Literal["pay", "__end__"]]:
    return Command(goto="pay" if interrupt("Pay?") else END)


def pay(state: MessagesState):
    return {"messages": [ToolMessage("paid", tool_call_id="p")]}


cashier_builder = StateGraph(MessagesState)
cashier_builder.add_node("agent", agent)
cashier_builder.add_node("review", review)
cashier_builder.add_node("pay", pay)
cashier_builder.add_edge(START, "agent")
cashier_builder.add_edge("agent", "review")
cashier_builder.add_edge("pay", END)
cashier = cashier_builder.compile()
builder = StateGraph(MessagesState)
builder.add_node("cashier", cashier)
builder.add_edge(START, "cashier")
builder.add_edge("cashier", END)
graph = builder.compile(checkpointer=InMemorySaver())
