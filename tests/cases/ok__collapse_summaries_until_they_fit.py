from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langgraph.graph import END, START, StateGraph


class Reduce(TypedDict):
    summaries: list[str]


llm = FakeListChatModel(responses=["A condensed part."])


async def collapse(state: Reduce):
    parts = state["summaries"]
    replies = await llm.abatch(["\n".join(parts[i : i + 8]) for i in range(0, len(parts), 8)])
    return {"summaries": [r.content for r in replies]}


g = StateGraph(Reduce).add_node(collapse).add_edge(START, "collapse")
graph = g.add_conditional_edges(
    "collapse", lambda s: "collapse" if len(s["summaries"]) > 1 else END
).compile()
