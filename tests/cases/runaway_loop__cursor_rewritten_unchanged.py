"""Page through results."""

import operator
from functools import partial
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class Crawl(TypedDict, total=False):
    page: int
    requests: Annotated[int, operator.add]


async def fetch(state: Crawl):
    return {"page": state["page"], "requests": 1}


def more(state: Crawl, last_page: int):
    return "fetch" if state["page"] < last_page else END


builder = StateGraph(Crawl)
builder.add_node(fetch)
builder.add_edge(START, "fetch")
builder.add_conditional_edges("fetch", partial(more, last_page=3), ["fetch", END])
graph = builder.compile()
