"""Ignored default (fixed)

The state is a dataclass, whose defaults take effect. Watch the game start with 3 lives.
"""

from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph


@dataclass
class State:
    player: str
    lives: int = 3
    banner: str = ""


def start_game(state: State):
    return {"banner": f"{state.player} has {state.lives} lives"}


builder = StateGraph(State)
builder.add_node(start_game)
builder.add_edge(START, "start_game")
builder.add_edge("start_game", END)
graph = builder.compile()

INPUT = {"player": "Ada"}
