"""Approve a draft."""

import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Review(BaseModel):
    comments: Annotated[list[str], operator.add]
    approved: bool = False


def approve(state: Review):
    return state.model_copy(update={"approved": True})


builder = StateGraph(Review)
builder.add_node(approve)
builder.add_edge(START, "approve")
graph = builder.compile()
