"""Review until approved."""

from typing import Literal

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class Draft(BaseModel):
    draft: str
    approved: bool
    accepted: bool = False


def verdict(state: Draft) -> Literal["revise", "__end__"]:
    return END if state.approved else "revise"


builder = StateGraph(Draft)
builder.add_sequence(
    [("revise", lambda s: {"draft": s.draft + "+"}), ("review", lambda s: {"accepted": len(s.draft) > 2})]
)
builder.add_edge(START, "revise")
builder.add_conditional_edges("review", verdict)
graph = builder.compile()
