"""Pick a queue."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Ticket(TypedDict, total=False):
    text: str
    queue: str
    reply: str


def make_router(keyword):
    def route(ticket):
        ticket["queue"] = "billing" if keyword in ticket["text"] else "general"
        return "handle"

    return route


builder = StateGraph(Ticket)
builder.add_node("tidy", lambda s: {"text": s["text"].strip().lower()})
builder.add_edge(START, "tidy")
builder.add_node("handle", lambda s: {"reply": "Queued in " + s.get("queue", "nowhere")})
builder.add_conditional_edges("tidy", make_router("refund"), ["handle"])
graph = builder.compile()
