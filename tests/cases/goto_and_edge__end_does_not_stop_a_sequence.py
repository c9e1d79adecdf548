"""Guard a mailing."""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


class Mailing(TypedDict, total=False):
    opted_out: bool
    sent: bool


async def guard(state: Mailing):
    return Command(goto=END) if state["opted_out"] else None


builder = StateGraph(Mailing)
builder.add_sequence([guard, ("send", lambda s: {"sent": True})])
builder.add_edge(START, "guard")
graph = builder.compile()
