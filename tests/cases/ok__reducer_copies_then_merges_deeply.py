import copy
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


def merge_into(target, patch):
    for key, value in patch.items():
        if isinstance(value, dict):
            merge_into(target.setdefault(key, {}), value)
        else:
            target[key] = value
    return target


class Memory(TypedDict):
    profile: Annotated[dict, lambda old, new: merge_into(copy.deepcopy(old), new)]


def learn(state: Memory):
    return {} if "meal" in state["profile"]["prefs"] else {"profile": {"prefs": {"meal": "veg"}}}


g = StateGraph(Memory).add_node(learn).add_edge(START, "learn")
graph = g.add_conditional_edges(
    "learn", lambda s: END if "meal" in s["profile"]["prefs"] else "learn"
).compile()
