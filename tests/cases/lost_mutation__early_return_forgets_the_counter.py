"""Early return forgets the counter."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    sql: str
    attempts: int
    error: str


def validate(state: State):
    state["attempts"] += 1
    if not state["sql"].startswith("select "):
        return {"error": "syntax"}
    return {"error": "", "attempts": state["attempts"]}


def route(state: State):
    return "give_up" if state["error"] else END


def give_up(state: State):
    return {"error": f"gave up after {state['attempts']} attempts"}


builder = StateGraph(State)
builder.add_node("validate", validate)
builder.add_node("give_up", give_up)
builder.add_edge(START, "validate")
builder.add_conditional_edges("validate", route, ["give_up", END])
builder.add_edge("give_up", END)
graph = builder.compile()
