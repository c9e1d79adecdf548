"""Dialog stack pushes and pops."""

from typing import Annotated, Literal

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, MessagesState, StateGraph


def update_stack(left, right):
    if right is None:
        return left
    return left[:-1] if right == "pop" else [*left, right]


class State(MessagesState):
    dialog: Annotated[list[Literal["flights", "hotels"]], update_stack]


def enter(state: State):
    return {"dialog": "flights"}


def assist(state: State):
    return {"messages": [AIMessage("Handled by " + state["dialog"][-1])]}


def leave(state: State):
    return {"dialog": "pop"}


builder = StateGraph(State)
builder.add_node("enter", enter)
builder.add_node("assist", assist)
builder.add_node("leave", leave)
builder.add_edge(START, "enter")
builder.add_edge("enter", "assist")
builder.add_edge("assist", "leave")
builder.add_edge("leave", END)
graph = builder.compile()
