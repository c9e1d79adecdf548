"""Task mutated through an alias and returned."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command


@dataclass
class Task:
    name: str
    done: bool = False


class State(TypedDict):
    goal: str
    tasks: list[Task]


def plan(state: State):
    return {"tasks": [Task("a"), Task("b")]}


def work(state: State) -> Command[Literal["work", "__end__"]]:
    task = next((t for t in state["tasks"] if not t.done), None)
    if task is None:
        return Command(goto=END)
    task.done = True
    return Command(goto="work", update={"tasks": state["tasks"]})


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("work", work)
builder.add_edge(START, "plan")
builder.add_edge("plan", "work")
graph = builder.compile()
