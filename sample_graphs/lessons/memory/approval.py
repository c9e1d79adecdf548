"""A pause for approval"""

from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import interrupt


class State(TypedDict):
    amount: int
    paid: int


def pay(state: State):
    print("Emailing the manager")
    if interrupt("Pay it?") == "yes":
        return {"paid": state["amount"]}
    return {"paid": 0}


builder = StateGraph(State)
builder.add_node(pay)
builder.add_edge(START, "pay")
builder.add_edge("pay", END)
graph = builder.compile(checkpointer=InMemorySaver())

INPUT = {"amount": 30, "paid": 0}
CONFIG = {"configurable": {"thread_id": "ada"}}
