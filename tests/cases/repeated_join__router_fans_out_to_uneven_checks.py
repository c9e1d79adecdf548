import operator
from typing import Annotated

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Kyc(BaseModel):
    applicant: str
    passed: Annotated[list[str], operator.add] = []
    decisions: Annotated[list[int], operator.add] = []


def check(name):
    return lambda state: {"passed": [name]}


def decide(state: Kyc):
    return {"decisions": [len(state.passed)]}


g = StateGraph(Kyc).add_node("sanctions", check("sanctions"))
g.add_sequence([(n, check(n)) for n in ("scan_id", "match_face", "verify_address")])
g.add_node(decide)
g.add_conditional_edges(
    START, lambda s: ["sanctions", "scan_id"] if s.applicant else END, ["sanctions", "scan_id", END]
)
g.add_edge("sanctions", "decide")
g.add_edge("verify_address", "decide")
graph = g.compile()
