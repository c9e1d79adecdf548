"""Greet a member."""

from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph


class Club(MessagesState):
    member: str


async def greet(state: MessagesState):
    return {"messages": [AIMessage(f"Hello, {state['member']}")]}


builder = StateGraph(Club)
builder.add_node(greet)
builder.add_edge(START, "greet")
graph = builder.compile()
