"""Split sentences."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class Text(TypedDict, total=False):
    text: str
    words: Annotated[list[str], operator.add]


async def split(state: Text):
    return Command(update={"words": [state["text"].split()]})


builder = StateGraph(Text)
builder.add_node(split)
builder.add_edge(START, "split")
graph = builder.compile()
