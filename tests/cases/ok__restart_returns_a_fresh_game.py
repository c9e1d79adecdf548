"""Restart returns a fresh game."""

from dataclasses import dataclass

from langgraph.graph import END, START, StateGraph


@dataclass
class State:
    player: str
    score: int = 0
    lives: int = 3


def route(state: State):
    return "restart" if state.lives == 0 else "play"


def restart(state: State):
    return State(player=state.player, score=0, lives=3)


def play(state: State):
    return {"score": state.score + 1}


builder = StateGraph(State)
builder.add_node("restart", restart)
builder.add_node("play", play)
builder.add_conditional_edges(START, route, ["restart", "play"])
builder.add_edge("restart", "play")
builder.add_edge("play", END)
graph = builder.compile()
