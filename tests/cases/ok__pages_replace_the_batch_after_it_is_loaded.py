import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import END, START, StateGraph


@dataclass
class Sync:
    page: int
    batch: list[dict] = field(default_factory=list)
    loaded: Annotated[int, operator.add] = 0


async def fetch(state: Sync):
    return {
        "batch": [{"id": i} for i in range(120)[state.page * 50 : state.page * 50 + 50]],
        "page": state.page + 1,
    }


async def load(state: Sync):
    return {"loaded": len({row["id"] for row in state.batch})}


g = StateGraph(Sync).add_sequence([fetch, load]).add_edge(START, "fetch")
graph = g.add_conditional_edges("load", lambda s: "fetch" if len(s.batch) == 50 else END).compile()
