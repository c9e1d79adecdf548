"""Past steps keep only the last."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    plan: list[str]
    past_steps: list[tuple[str, str]]
    response: str


def execute(state: State):
    task, *rest = state["plan"]
    return {"plan": rest, "past_steps": [(task, "done")]}


def route(state: State):
    return "execute" if state["plan"] else "report"


def report(state: State):
    return {"response": "; ".join(task for task, _ in state["past_steps"])}


builder = StateGraph(State)
builder.add_node("execute", execute)
builder.add_node("report", report)
builder.add_edge(START, "execute")
builder.add_conditional_edges("execute", route, ["execute", "report"])
builder.add_edge("report", END)
graph = builder.compile()
