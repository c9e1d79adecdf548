"""Check a tenant."""

import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Tenant(TypedDict, total=False):
    name: str
    checks: Annotated[list[str], operator.add]
    decision: str
    letters: Annotated[list[str], operator.add]


def step(label):
    async def node(state: Tenant):
        return {"checks": [label]}

    return node


builder = StateGraph(Tenant)
builder.add_node("identity", step("identity"))
builder.add_sequence([(name, step(name)) for name in ("request", "chase", "reference")])
builder.add_sequence(
    [
        ("decide", lambda s: {"decision": "yes" if "reference" in s["checks"] else "no"}),
        ("notify", lambda s: {"letters": [s["decision"]]}),
    ]
)
builder.add_conditional_edges(START, lambda s: ["identity", "request"], ["identity", "request"])
builder.add_edge("identity", "decide")
builder.add_edge("reference", "decide")
graph = builder.compile()
