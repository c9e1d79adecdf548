"""Parallel subgraphs share add messages."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def flights(state: MessagesState):
    return {"messages": [AIMessage("flight found")]}


def hotels(state: MessagesState):
    return {"messages": [AIMessage("hotel found")]}


air_builder = StateGraph(MessagesState)
air_builder.add_node("flights", flights)
air_builder.add_edge(START, "flights")
air_builder.add_edge("flights", END)
air = air_builder.compile()
stay_builder = StateGraph(MessagesState)
stay_builder.add_node("hotels", hotels)
stay_builder.add_edge(START, "hotels")
stay_builder.add_edge("hotels", END)
stay = stay_builder.compile()


def combine(state: MessagesState):
    return {"messages": [AIMessage(f"{len(state['messages']) - 1} offers")]}


builder = StateGraph(MessagesState)
builder.add_node("air", air)
builder.add_node("stay", stay)
builder.add_node("combine", combine)
builder.add_edge(START, "air")
builder.add_edge(START, "stay")
builder.add_edge(["air", "stay"], "combine")
builder.add_edge("combine", END)
graph = builder.compile()
