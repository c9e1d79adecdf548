"""Validate a signup."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Signup(BaseModel):
    email: str
    problems: list[str] = []
    checked: bool = False


def validate(state: Signup) -> Signup:
    state.problems.append("no @")
    state.checked = True
    return state


builder = StateGraph(Signup)
builder.add_sequence([validate, ("tidy", lambda s: {"email": s.email.upper()})])
builder.add_edge(START, "validate")
graph = builder.compile()
