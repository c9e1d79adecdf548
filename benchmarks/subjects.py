"""The runs that the features and the browser are timed on."""

import textwrap

import workloads
from langgraph.graph import START, StateGraph
from recording import CONFIG

import graphstep

SMALL = """
    from typing import TypedDict
    from langgraph.graph import END, START, StateGraph

    class State(TypedDict):
        count: int
        steps: int

    builder = StateGraph(State).add_node("node", lambda state: {"count": state["count"] + 1})
    builder.add_conditional_edges("node", lambda state: END if state["count"] >= state["steps"] else "node")
    graph = builder.add_edge(START, "node").compile()
"""


def counting_file(folder):
    path = folder / "counting.py"
    path.write_text(textwrap.dedent(SMALL))
    return path


def traces():
    nodes = [(f"node_{index}", lambda state: {"count": state["count"] + 1}) for index in range(150)]
    graphs = {
        "10 steps": (workloads.counter(10), {"count": 0}),
        "150 nodes": (
            StateGraph(workloads.Counted).add_sequence(nodes).add_edge(START, "node_0"),
            {"count": 0},
        ),
        "10,000 steps": workloads.count(5),
        "chat": workloads.chat(1),
        "blob": workloads.blob(1),
        "docs": workloads.docs(1),
        "embeddings": workloads.embeddings(1),
        "queue ×10": workloads.queue(10),
        "growing_text ×10": workloads.growing_text(10),
    }
    return {name: graphstep.record(builder, given, CONFIG) for name, (builder, given) in graphs.items()}
