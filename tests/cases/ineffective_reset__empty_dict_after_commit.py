from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Editor(TypedDict, total=False):
    doc: dict[str, str]
    staged: Annotated[dict[str, str], lambda a, b: {**a, **b}]
    status: str


def propose(state: Editor):
    return {"staged": {"title": "New", "tag": "q3"}}


def commit(state: Editor):
    return {"doc": state["doc"] | state["staged"], "staged": {}}


def status_bar(state: Editor):
    return {"status": f"{len(state['staged'])} unsaved edits"}


graph = StateGraph(Editor).add_sequence([propose, commit, status_bar]).add_edge(START, "propose").compile()
