import asyncio
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Crawl(TypedDict, total=False):
    queries: list[str]
    urls: list[str]
    count: int


async def lookup(query: str) -> list[str]:
    return [f"kb/{query}/{n}" for n in range(10)]


async def search(state: Crawl):
    return {"urls": await asyncio.gather(*map(lookup, state["queries"]))}


async def tally(state: Crawl):
    return {"count": len(state["urls"])}


graph = StateGraph(Crawl).add_sequence([search, tally]).add_edge(START, "search").compile()
