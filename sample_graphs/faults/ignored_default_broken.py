"""Ignored default (broken)

`lives` is given a default of 3, but a `TypedDict` has no defaults. Watch the game start with none.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    player: str
    lives: int = 3
    banner: str


def start_game(state: State):
    return {"banner": f"{state['player']} has {state.get('lives', 0)} lives"}


builder = StateGraph(State)
builder.add_node(start_game)
builder.add_edge(START, "start_game")
builder.add_edge("start_game", END)
graph = builder.compile()

INPUT = {"player": "Ada"}
