"""Cap a score."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Game(TypedDict, total=False):
    score: int
    capped: bool


def cap(state: Game):
    if state["score"] > 100:
        state["score"] = 100
        return {"score": state["score"], "capped": True}
    return {"capped": False}


builder = StateGraph(Game)
builder.add_node(cap)
builder.add_edge(START, "cap")
graph = builder.compile()
