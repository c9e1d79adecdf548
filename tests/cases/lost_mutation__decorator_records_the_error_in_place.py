import json
from functools import wraps
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Job(TypedDict, total=False):
    payload: str
    record: dict
    error: str
    status: str


def safe(fn):
    @wraps(fn)
    async def wrapper(state):
        try:
            return await fn(state)
        except ValueError as exc:
            state["error"] = f"{fn.__name__}: {exc}"

    return wrapper


@safe
async def parse(state: Job):
    return {"record": json.loads(state["payload"])}


@safe
async def finish(state: Job):
    return {"status": "failed" if state.get("error") else "ok"}


graph = StateGraph(Job).add_sequence([parse, finish]).add_edge(START, "parse").compile()
