"""Usage totals summed twice."""

from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def sum_usage(left, right):
    return {k: left.get(k, 0) + right.get(k, 0) for k in left | right}


class State(TypedDict):
    question: str
    usage: Annotated[dict[str, int], sum_usage]


def plan(state: State):
    return {"usage": {"planner": 100}}


def answer(state: State):
    return {"usage": {**state["usage"], "writer": 30}}


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("answer", answer)
builder.add_edge(START, "plan")
builder.add_edge("plan", "answer")
builder.add_edge("answer", END)
graph = builder.compile()
