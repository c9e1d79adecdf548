"""Hero takes damage."""

import operator
from dataclasses import dataclass
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


@dataclass
class Hero:
    health: int = 10

    def hit(self, damage):
        self.health -= damage


class State(TypedDict):
    hero: Hero
    log: Annotated[list[str], operator.add]


def spawn(state: State):
    return {"hero": Hero()}


async def fight(state: State):
    state["hero"].hit(4)
    return {"log": ["goblin strikes"]}


def rest(state: State):
    return {"log": [f"resting at {state['hero'].health}"]}


builder = StateGraph(State)
builder.add_node("spawn", spawn)
builder.add_node("fight", fight)
builder.add_node("rest", rest)
builder.add_edge(START, "spawn")
builder.add_edge("spawn", "fight")
builder.add_edge("fight", "rest")
builder.add_edge("rest", END)
graph = builder.compile()
