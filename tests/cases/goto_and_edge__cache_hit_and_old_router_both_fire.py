import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Faq(TypedDict, total=False):
    query: str
    answers: Annotated[list[str], operator.add]


CACHE = {"opening hours": "9 to 5"}


def check_cache(state: Faq) -> Command[Literal["serve_cached"]]:
    return Command(goto="serve_cached") if state["query"] in CACHE else Command()


g = StateGraph(Faq).add_node(check_cache).add_edge(START, "check_cache")
g.add_node("serve_cached", lambda s: {"answers": [CACHE[s["query"]]]})
g.add_node("search", lambda s: {"answers": ["a slow search result"]})
g.add_conditional_edges("check_cache", lambda s: bool(s["query"].strip()), {True: "search", False: END})
graph = g.compile()
