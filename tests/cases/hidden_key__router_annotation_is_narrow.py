"""Route by plan."""

from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph


class Message(TypedDict):
    text: str


class Ticket(Message, total=False):
    premium: bool
    queue: str


def route(state: Message) -> Literal["fast", "slow"]:
    return "fast" if state.get("premium") else "slow"


builder = StateGraph(Ticket)
builder.add_node("tidy", lambda s: {"text": s["text"].strip()})
builder.add_edge(START, "tidy")
builder.add_node("fast", lambda s: {"queue": "fast"})
builder.add_node("slow", lambda s: {"queue": "slow"})
builder.add_conditional_edges("tidy", route)
graph = builder.compile()
