"""Branch of a helper returns none."""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    label: Literal["good", "bad"]
    reply: str


def label_of(text):
    if "great" in text:
        return "good"
    if "awful" in text:
        return "bad"


def classify(state: State):
    return {**state, "label": label_of(state["text"])}


def respond(state: State):
    return {"reply": f"Sounds {state['label']}"}


builder = StateGraph(State)
builder.add_node("classify", classify)
builder.add_node("respond", respond)
builder.add_edge(START, "classify")
builder.add_edge("classify", "respond")
builder.add_edge("respond", END)
graph = builder.compile()
