"""Latest reply kept beside the history."""

from functools import partial

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.graph import END, START, MessagesState, StateGraph


class State(MessagesState):
    last_turn: list[AnyMessage]


def speak(state: State, side: str):
    heard = state.get("last_turn") or state["messages"]
    reply = AIMessage(f"{side} answers {heard[-1].content}", name=side)
    return {"messages": [reply], "last_turn": [reply]}


builder = StateGraph(State)
builder.add_node("pro", partial(speak, side="pro"))
builder.add_node("con", partial(speak, side="con"))
builder.add_edge(START, "pro")
builder.add_edge("pro", "con")
builder.add_edge("con", END)
graph = builder.compile()
