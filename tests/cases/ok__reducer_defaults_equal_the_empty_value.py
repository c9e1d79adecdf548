import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel, Field


class Wallet(BaseModel):
    budget: Annotated[int, operator.add] = 0
    log: Annotated[list[str], operator.add] = Field(default_factory=list)
    price: int = 15


def spend(state: Wallet):
    return {"budget": -state.price, "log": [f"spent {state.price}"]}


graph = StateGraph(Wallet).add_node(spend).add_edge(START, "spend").compile()
