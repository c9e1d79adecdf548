from typing import TypedDict

from langgraph.cache.memory import InMemoryCache
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore
from langgraph.types import CachePolicy


class Memory(TypedDict, total=False):
    user: str
    fact: str
    recalled: list[str]


def remember(state: Memory, runtime: Runtime) -> None:
    runtime.store.put(("facts", state["user"]), "drink", {"text": state["fact"]})
    runtime.stream_writer({"progress": "saved"})


def recall(state: Memory, runtime: Runtime):
    return {"recalled": [item.value["text"] for item in runtime.store.search(("facts", state["user"]))]}


g = StateGraph(Memory).add_node(remember).add_node(recall, cache_policy=CachePolicy(ttl=60))
graph = (
    g.add_edge(START, "remember")
    .add_edge("remember", "recall")
    .compile(store=InMemoryStore(), cache=InMemoryCache())
)
