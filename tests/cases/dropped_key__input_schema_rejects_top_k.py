import asyncio
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Request(TypedDict):
    query: str


class SearchState(Request, total=False):
    top_k: int
    hits: list[str]


PAGES = [f"vacation policy, section {n}" for n in range(40)]


async def search(state: SearchState):
    await asyncio.sleep(0)
    return {"hits": [p for p in PAGES if state["query"] in p][: state.get("top_k", 3)]}


graph = StateGraph(SearchState, input_schema=Request).add_node(search).add_edge(START, "search").compile()
