from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def concat(left: list | None, right: list | None) -> list:
    return [*(left or []), *(right or [])]


class Brief(TypedDict):
    topic: str
    notes: Annotated[list[str], concat]


async def analyst(state: Brief):
    return {"notes": [f"{state['topic']} rose by 4%"]}


team = StateGraph(Brief).add_node(analyst).add_edge(START, "analyst").compile()


async def research_team(state: Brief):
    result = await team.ainvoke({"topic": state["topic"], "notes": state["notes"]})
    return {"notes": result["notes"]}


graph = StateGraph(Brief).add_node(research_team).add_edge(START, "research_team").compile()
