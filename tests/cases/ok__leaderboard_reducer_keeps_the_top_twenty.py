from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def top(k):
    def reducer(old, new):
        return sorted([*old, *new], reverse=True)[:k]

    return reducer


class Tuning(TypedDict):
    round: int
    best: Annotated[list[int], top(20)]


def trial(state: Tuning):
    base = (50, 100, 0)[state["round"]]
    return {"best": list(range(base, base + 30)), "round": state["round"] + 1}


g = StateGraph(Tuning).add_node(trial).add_edge(START, "trial")
graph = g.add_conditional_edges("trial", lambda s: END if s["round"] == 3 else "trial").compile()
