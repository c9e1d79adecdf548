import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send


class Deep(TypedDict, total=False):
    topic: str
    depth: int
    queries: list[str]
    findings: Annotated[list[str], operator.add]


class Job(TypedDict):
    query: str


def plan(state: Deep):
    return {
        "queries": [f"{state['topic']} {state['depth']}.{i}" for i in range(3)],
        "depth": state["depth"] + 1,
    }


def search(state: Job):
    return {"findings": [f"about {state['query']}"]}


def reflect(state: Deep) -> Command[Literal["plan", "__end__"]]:
    return Command(goto="plan" if len(state["findings"]) < 6 else END)


g = StateGraph(Deep).add_node(plan).add_sequence([search, reflect]).add_edge(START, "plan")
graph = g.add_conditional_edges(
    "plan", lambda s: [Send("search", {"query": q}) for q in s["queries"]], ["search"]
).compile()
