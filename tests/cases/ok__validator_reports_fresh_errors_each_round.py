from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Form(TypedDict, total=False):
    form: dict[str, str]
    errors: list[str]


CHECKS = {"name": str.isalpha, "zip": str.isdigit, "age": str.isdigit}
FIXES = {"name": "Ada", "zip": "0150", "age": "36"}


def validate(state: Form):
    return {"errors": [name for name, ok in CHECKS.items() if not ok(state["form"][name])]}


def repair(state: Form):
    name = state["errors"][0]
    return {"form": {**state["form"], name: FIXES[name]}}


g = (
    StateGraph(Form)
    .add_node(validate)
    .add_node(repair)
    .add_edge(START, "validate")
    .add_edge("repair", "validate")
)
graph = g.add_conditional_edges("validate", lambda s: "repair" if s["errors"] else END).compile()
