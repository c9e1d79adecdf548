"""Evaluator replaces its issues."""

from dataclasses import dataclass, field

from langgraph.graph import END, START, StateGraph


@dataclass
class State:
    text: str
    issues: list[str] = field(default_factory=list)


def evaluate(state: State):
    return {"issues": [f"add {w}" for w in ("title", "date") if w not in state.text]}


def route(state: State):
    return "optimise" if state.issues else END


def optimise(state: State):
    return {"text": state.text + state.issues[0].removeprefix("add")}


builder = StateGraph(State)
builder.add_node("evaluate", evaluate)
builder.add_node("optimise", optimise)
builder.add_edge(START, "evaluate")
builder.add_conditional_edges("evaluate", route, ["optimise", END])
builder.add_edge("optimise", "evaluate")
graph = builder.compile()
