from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def file_reducer(left: dict[str, str], right: dict[str, str | None]) -> dict[str, str]:
    return {path: text for path, text in (left | right).items() if text is not None}


class Workspace(TypedDict):
    files: Annotated[dict[str, str], file_reducer]


def clean(state: Workspace):
    return {"files": dict.fromkeys(p for p in state["files"] if p.startswith("tmp/"))}


graph = StateGraph(Workspace).add_node(clean).add_edge(START, "clean").compile()
