import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class PlanExecute(TypedDict):
    plan: list[str]
    past_steps: Annotated[list[tuple[str, str]], operator.add]


def execute(state: PlanExecute):
    step, *rest = state["plan"]
    return {"plan": rest, "past_steps": [(step, "A is sold out" if "stock" in step else "ok")]}


def replan(state: PlanExecute):
    if "sold out" in state["past_steps"][-1][1]:
        return {"plan": [step.replace(" A", " B") for step in state["plan"]]}
    return {}


g = StateGraph(PlanExecute).add_sequence([execute, replan]).add_edge(START, "execute")
graph = g.add_conditional_edges(
    "replan", lambda s: "execute" if s["plan"] else END, ["execute", END]
).compile()
