"""Counter deque and named tuple values."""

import operator
from collections import Counter, deque
from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypedDict

from langgraph.graph import END, START, StateGraph


class Span(NamedTuple):
    start: int
    end: int


class State(TypedDict):
    lines: Sequence[str]
    counts: Annotated[Counter, operator.add]
    recent: deque[str]
    span: tuple[int, int]


def count(state: State):
    line, *rest = state["lines"]
    recent = deque([*state.get("recent", []), line], maxlen=1)
    return {
        "lines": tuple(rest),
        "counts": Counter(line.split()),
        "recent": recent,
        "span": Span(0, len(line)),
    }


def route(state: State):
    return "count" if state["lines"] else END


builder = StateGraph(State)
builder.add_node("count", count)
builder.add_edge(START, "count")
builder.add_conditional_edges("count", route, ["count", END])
graph = builder.compile()
