import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel

Sources = Annotated[list[str], operator.add]


class FactCheck(BaseModel):
    claim: str
    sources: Sources | None = None


def look_in(place: str):
    def node(state: FactCheck):
        return {"sources": [f"{place}: {state.claim}"]}

    return node


g = StateGraph(FactCheck).add_sequence([(f"check_{p}", look_in(p)) for p in ("journals", "web")])
graph = g.add_edge(START, "check_journals").compile()
