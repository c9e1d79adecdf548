"""Score with debugging."""

import functools
import logging
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Text(TypedDict, total=False):
    text: str
    score: int


def without_debug(node):
    @functools.wraps(node)
    def wrapper(state):
        update = node(state)
        logging.getLogger(__name__).debug(update.pop("debug"))
        return update

    return wrapper


@without_debug
def score(state: Text):
    return {"score": len(state["text"]), "debug": "counted letters"}


builder = StateGraph(Text)
builder.add_node(score)
builder.add_edge(START, "score")
graph = builder.compile()
