import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Digest(TypedDict, total=False):
    feeds: list[str]
    articles: Annotated[list[dict], operator.add]


def fetch(job: dict):
    return {"articles": [{"url": f"{job['feed']}/{i}", "spam": i % 4 == 0} for i in range(20)]}


def drop_spam(state: Digest):
    return {"articles": list(filter(lambda a: not a["spam"], state["articles"]))}


g = StateGraph(Digest).add_node(fetch).add_node(drop_spam)
g.add_conditional_edges(START, lambda s: [Send("fetch", {"feed": f}) for f in s["feeds"]], ["fetch"])
graph = g.add_edge("fetch", "drop_spam").compile()
