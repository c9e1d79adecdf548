from __future__ import annotations

from dataclasses import dataclass

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class In(BaseModel):
    question: str


class Out(BaseModel):
    answer: str = ""


class Overall(In, Out):
    pass


@dataclass
class Scratch:
    sql: str


def write_query(state: In) -> dict:
    return {"sql": "SELECT 1"}


def run_query(state: Scratch) -> Out:
    return Out(answer=f"Ran {state.sql}")


g = StateGraph(Overall, input_schema=In, output_schema=Out).add_sequence([write_query, run_query])
graph = g.add_edge(START, "write_query").compile()
