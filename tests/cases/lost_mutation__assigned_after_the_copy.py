"""Assigned after the copy."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    intent: str
    confidence: float
    reply: str


def classify(state: State):
    updated = state.copy()
    updated["confidence"] = 0.9
    state["intent"] = "refund" if "refund" in state["text"] else "other"
    return updated


def respond(state: State):
    return {"reply": "Handling " + state["intent"]}


builder = StateGraph(State)
builder.add_node("classify", classify)
builder.add_node("respond", respond)
builder.add_edge(START, "classify")
builder.add_edge("classify", "respond")
builder.add_edge("respond", END)
graph = builder.compile()
