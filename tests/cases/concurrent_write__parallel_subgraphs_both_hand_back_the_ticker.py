import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Analysis(TypedDict, total=False):
    ticker: str
    views: Annotated[list[str], operator.add]


def desk(kind: str):
    def analyse(state: Analysis):
        return {"views": [f"{kind} view of {state['ticker']}"]}

    return StateGraph(Analysis).add_node(analyse).add_edge(START, "analyse").compile()


g = StateGraph(Analysis)
for kind in ("technical", "fundamental"):
    g.add_node(kind, desk(kind)).add_edge(START, kind)
graph = g.compile()
