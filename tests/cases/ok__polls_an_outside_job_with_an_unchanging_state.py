import asyncio
import itertools
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Watch(TypedDict, total=False):
    job: str
    status: str


def make_poller(ready_after: int):
    calls = itertools.count(1)

    async def poll(state: Watch):
        await asyncio.sleep(0)
        return {"status": "running" if next(calls) % ready_after else "done"}

    return poll


g = StateGraph(Watch).add_node("poll", make_poller(20)).add_edge(START, "poll")
graph = g.add_conditional_edges("poll", lambda s: s["status"], {"running": "poll", "done": END}).compile()
