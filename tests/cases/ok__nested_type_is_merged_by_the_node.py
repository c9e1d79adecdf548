"""Review a post."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Review(TypedDict):
    flags: Annotated[list[str], operator.add]


class Post(TypedDict, total=False):
    text: str
    review: Review


def check_tone(state: Post):
    return {"review": {"flags": ["rude"]}}


def check_links(state: Post):
    return {"review": {"flags": [*state["review"]["flags"], "link"]}}


graph = StateGraph(Post).add_sequence([check_tone, check_links]).add_edge(START, "check_tone").compile()
