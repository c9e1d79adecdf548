from __future__ import annotations

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def extend(left: list[str] | None, right: list[str] | None) -> list[str]:
    return (left or []) + (right or [])


class Screen(TypedDict):
    text: str
    flags: Annotated[list[str] | None, extend]
    checks: Annotated[int, "How many checks ran", operator.add]


g = StateGraph(Screen)
for name, flags in {"pii": ["pii"], "toxicity": ["toxicity"]}.items():
    g.add_node(name, lambda s, flags=flags: {"flags": list(flags), "checks": 1}).add_edge(START, name)
graph = g.compile()
