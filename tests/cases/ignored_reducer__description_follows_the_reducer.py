import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Review(TypedDict, total=False):
    sql: str
    warnings: Annotated[list[str], operator.add, "Everything the checks complained about"]


def lint(state: Review):
    return {"warnings": ["avoid select *"] if "*" in state["sql"] else []}


def explain(state: Review):
    return {"warnings": [] if "where" in state["sql"] else ["full table scan"]}


graph = StateGraph(Review).add_sequence([lint, explain]).add_edge(START, "lint").compile()
