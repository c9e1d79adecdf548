import operator
from typing import Annotated, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel


class Poll(BaseModel):
    job: str
    attempts: Annotated[int, operator.add] = 0
    statuses: Annotated[list[str], operator.add] = []


def poll(state: Poll) -> Command[Literal["poll", "__end__"]]:
    status = "done" if state.attempts >= 2 else "pending"
    return Command(update={"attempts": 1, "statuses": [status]}, goto=END if status == "done" else "poll")


graph = StateGraph(Poll).add_node(poll).add_edge(START, "poll").compile()
