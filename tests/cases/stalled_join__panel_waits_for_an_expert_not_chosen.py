import operator
from functools import partial
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

EXPERTS = ["tax", "legal", "security"]


class Panel(TypedDict, total=False):
    question: str
    opinions: Annotated[dict[str, str], operator.or_]
    verdict: str


def consult(name: str, state: Panel):
    return {"opinions": {name: "no objection"}}


def choose(state: Panel) -> list[str]:
    return [e for e in EXPERTS if e in state["question"]]


panel = StateGraph(Panel)
for expert in EXPERTS:
    panel.add_node(expert, partial(consult, expert))
panel.add_node("synthesize", lambda s: {"verdict": "; ".join(s["opinions"].values())})
panel.add_conditional_edges(START, choose, EXPERTS)
panel.add_edge(EXPERTS, "synthesize")
graph = StateGraph(Panel).add_node("panel", panel.compile()).add_edge(START, "panel").compile()
