from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Worker(TypedDict):
    queue: list[str]
    done: list[str]
    stats: dict[str, int]


def drain(state: Worker):
    for _ in range(5):
        state["done"].append(state["queue"].pop(0))
    state["stats"]["batches"] += 1
    return {key: state[key] for key in ("queue", "done", "stats")}


g = StateGraph(Worker).add_node(drain).add_edge(START, "drain")
graph = g.add_conditional_edges("drain", lambda s: "drain" if s["queue"] else END).compile()
