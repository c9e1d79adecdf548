"""Game board mutated and returned."""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    board: list[list[str]]
    player: Literal["X", "O"]


def free(board):
    return [(r, c) for r in range(2) for c in range(2) if not board[r][c]]


def move(state: State):
    row, column = free(state["board"])[0]
    state["board"][row][column] = state["player"]
    return {"board": state["board"], "player": "O" if state["player"] == "X" else "X"}


def route(state: State):
    return "move" if free(state["board"]) else END


builder = StateGraph(State)
builder.add_node("move", move)
builder.add_edge(START, "move")
builder.add_conditional_edges("move", route, ["move", END])
graph = builder.compile()
