"""Gather sources."""

from functools import partial
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Research(TypedDict, total=False):
    topic: str
    sources: Annotated[list[str], "every source found so far"]
    bibliography: str


def find(kind, state):
    return {"sources": [f"{kind}: {state['topic']} {n}" for n in (1, 2)]}


builder = StateGraph(Research)
builder.add_sequence(
    [
        ("from_web", partial(find, "web")),
        ("from_journals", partial(find, "journal")),
        ("cite", lambda s: {"bibliography": "; ".join(s["sources"])}),
    ]
)
builder.add_edge(START, "from_web")
graph = builder.compile()
