"""Think until the steps run low."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.managed import RemainingSteps


class Mind(TypedDict):
    thoughts: int
    remaining_steps: RemainingSteps


builder = StateGraph(Mind)
builder.add_node("think", lambda s: {"thoughts": s["thoughts"] + 1})
builder.add_edge(START, "think")
builder.add_conditional_edges("think", lambda s: END if s["remaining_steps"] <= 2 else "think")
graph = builder.compile()
