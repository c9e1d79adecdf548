from typing import Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class PlanExecute(TypedDict, total=False):
    goal: str
    plan: list[str]
    cursor: int
    results: dict[str, str]
    response: str


def make_plan(state: PlanExecute):
    return {"plan": ["list models", "get prices", "read reviews", "recommend"], "cursor": 0}


def execute(state: PlanExecute) -> Command[Literal["execute", "respond"]]:
    step, cursor = state["plan"][state["cursor"]], state["cursor"] + 1
    goto = "execute" if cursor < len(state["plan"]) else "respond"
    return Command(update={"results": {step: f"did {step}"}, "cursor": cursor}, goto=goto)


def respond(state: PlanExecute):
    return {"response": "\n".join(state["results"].get(s, "(missing)") for s in state["plan"])}


g = StateGraph(PlanExecute).add_sequence([make_plan, execute]).add_node(respond)
graph = g.add_edge(START, "make_plan").compile()
