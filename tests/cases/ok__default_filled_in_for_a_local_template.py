"""Default filled in for a local template."""

from typing import NotRequired, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    topic: str
    tone: NotRequired[str]
    prompt: str


def build(state: State):
    values = dict(state)
    values.setdefault("tone", "plain")
    values["date"] = "today"
    return {"prompt": "{topic} in a {tone} tone, {date}".format_map(values)}


builder = StateGraph(State)
builder.add_node("build", build)
builder.add_edge(START, "build")
builder.add_edge("build", END)
graph = builder.compile()
