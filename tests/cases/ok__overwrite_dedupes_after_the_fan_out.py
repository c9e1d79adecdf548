import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Overwrite, Send


class Gather(TypedDict):
    shards: list[int]
    ids: Annotated[list[int], operator.add]


async def read_shard(shard: int):
    return {"ids": list(range(shard * 20, shard * 20 + 30))}


async def merge(state: Gather):
    return {"ids": Overwrite(sorted(set(state["ids"])))}


g = StateGraph(Gather).add_sequence([read_shard, merge])
graph = g.add_conditional_edges(
    START, lambda s: [Send("read_shard", n) for n in s["shards"]], ["read_shard"]
).compile()
