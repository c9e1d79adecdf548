import operator
import re
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Audit(TypedDict):
    code: str
    issues: Annotated[list[str], operator.add]


def rescan(state: Audit):
    fresh = [i for i in re.findall(r"E\d", state["code"]) if i not in state["issues"]]
    if not fresh:
        return {"issues": []}
    return {"issues": fresh}


graph = StateGraph(Audit).add_node(rescan).add_edge(START, "rescan").compile()
