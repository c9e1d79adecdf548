import operator
from typing import Annotated, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, StateGraph


class Trail(TypedDict):
    audit: Annotated[list[str], operator.add]


inner = StateGraph(Trail).add_sequence([(n, lambda s, n=n: {"audit": [n]}) for n in ("scanned", "signed")])
compliance = inner.add_edge(START, "scanned").compile()


def run_compliance(state: Trail, config: RunnableConfig):
    before = len(state["audit"])
    return {"audit": compliance.invoke(state, config)["audit"][before:]}


graph = StateGraph(Trail).add_node(run_compliance).add_edge(START, "run_compliance").compile()
