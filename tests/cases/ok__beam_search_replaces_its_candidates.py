from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Thoughts(TypedDict):
    beam: list[str]
    depth: int


def expand(state: Thoughts):
    return {"beam": [p + c for p in state["beam"] for c in "abcdefghij"], "depth": state["depth"] + 1}


def prune(state: Thoughts) -> Command[Literal["expand", "__end__"]]:
    best = sorted(state["beam"], key=lambda p: (-len(set(p)), p))[:8]
    return Command(update={"beam": best}, goto=END if state["depth"] == 3 else "expand")


graph = StateGraph(Thoughts).add_sequence([expand, prune]).add_edge(START, "expand").compile()
