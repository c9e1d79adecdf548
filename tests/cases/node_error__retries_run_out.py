"""Call a flaky service."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import RetryPolicy


class Request(TypedDict, total=False):
    path: str
    body: str


async def call(state: Request):
    raise ConnectionError(f"no answer for {state['path']}")


builder = StateGraph(Request)
builder.add_node(call, retry_policy=RetryPolicy(max_attempts=3, initial_interval=0.001, jitter=False))
builder.add_edge(START, "call")
graph = builder.compile()
