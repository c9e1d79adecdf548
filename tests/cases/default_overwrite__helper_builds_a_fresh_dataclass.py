"""Score a lead."""

from dataclasses import dataclass

from langgraph.graph import START, StateGraph


@dataclass
class Lead:
    company: str
    region: str = "US"
    points: int = 0


def scored(company):
    return Lead(company, points=len(company))


async def score(state: Lead):
    return scored(state.company)


builder = StateGraph(Lead)
builder.add_node(score)
builder.add_edge(START, "score")
graph = builder.compile()
