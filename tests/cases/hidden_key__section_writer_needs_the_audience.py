import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send


class Report(TypedDict, total=False):
    topic: str
    audience: str
    sections: Annotated[list[str], operator.add]


def orchestrator(state: Report) -> Command[Literal["write_section"]]:
    return Command(
        goto=[Send("write_section", {"title": f"{t} {state['topic']}"}) for t in ("What is", "Why")]
    )


def write_section(state):
    return {"sections": ["{title}, explained for {who}".format(title=state["title"], who=state["audience"])]}


graph = (
    StateGraph(Report)
    .add_node(orchestrator)
    .add_node(write_section)
    .add_edge(START, "orchestrator")
    .compile()
)
