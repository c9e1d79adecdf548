"""Counter never initialised."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    task: str
    code: str
    iterations: int


def generate(state: State):
    state["code"] = "def " + state["task"]
    state["iterations"] += 1
    return state


builder = StateGraph(State)
builder.add_node("generate", generate)
builder.add_edge(START, "generate")
builder.add_edge("generate", END)
graph = builder.compile()
