import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Ingest(TypedDict, total=False):
    files: list[str]
    total: int
    parsed: Annotated[list[str], operator.add]


def scan(state: Ingest):
    return {"total": len(state["files"])}


def dispatch(state: Ingest):
    return [Send(f"parse_{f.rsplit('.', 1)[1]}", {"path": f}) for f in state["files"]]


g = StateGraph(Ingest).add_node(scan).add_edge(START, "scan")
g.add_node("parse_pdf", lambda job: {"parsed": [f"text of {job['path']}"]})
g.add_node("parse_csv", lambda job: {"parsed": [f"rows of {job['path']}"]})
graph = g.add_conditional_edges("scan", dispatch).compile()
