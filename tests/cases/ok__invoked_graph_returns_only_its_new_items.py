"""Pack an order."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Order(TypedDict):
    log: Annotated[list[str], operator.add]


inner = StateGraph(Order)
inner.add_node("box", lambda s: {"log": ["boxed"]})
inner.add_edge(START, "box")
packing = inner.compile()


async def pack(state: Order):
    result = await packing.ainvoke({"log": state["log"]})
    return {"log": result["log"][len(state["log"]) :]}


builder = StateGraph(Order)
builder.add_node(pack)
builder.add_edge(START, "pack")
graph = builder.compile()
