"""Agents share the run id."""

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    run_id: str


def say(state, name, text):
    return {"messages": [AIMessage(text, name=name, id=state["run_id"])]}


def writer(state: State):
    return say(state, "writer", "Here is a poem")


def critic(state: State):
    return say(state, "critic", "Needs rhyme")


builder = StateGraph(State)
builder.add_node("writer", writer)
builder.add_node("critic", critic)
builder.add_edge(START, "writer")
builder.add_edge("writer", "critic")
builder.add_edge("critic", END)
graph = builder.compile()
