from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def upsert(old: list[dict], new: list[dict]) -> list[dict]:
    merged = {t["id"]: t for t in old}
    merged.update((t["id"], t) for t in new)
    return list(merged.values())


class Board(TypedDict):
    tasks: Annotated[list[dict], upsert]


def work(state: Board):
    return {"tasks": [{**t, "done": True} for t in state["tasks"] if t["id"] % 4 == 0]}


graph = StateGraph(Board).add_node(work).add_edge(START, "work").compile()
