"""State method advances the turn."""

from langgraph.graph import END, START, StateGraph
from pydantic import BaseModel


class State(BaseModel):
    board: str
    player: str = "X"

    def switch(self):
        self.player = "O" if self.player == "X" else "X"


def play(state: State):
    board = state.board.replace(".", state.player, 1)
    state.switch()
    return {"board": board}


def route(state: State):
    return "play" if "." in state.board else END


builder = StateGraph(State)
builder.add_node("play", play)
builder.add_edge(START, "play")
builder.add_conditional_edges("play", route, ["play", END])
graph = builder.compile()
