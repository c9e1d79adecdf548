import operator
from dataclasses import dataclass, field
from typing import Annotated

from langgraph.graph import START, StateGraph


@dataclass
class Copy:
    brief: str
    rules: Annotated[list[str], operator.add] = field(default_factory=lambda: ["no jargon", "be brief"])
    prompt: str = ""


def add_client_rules(state: Copy):
    return {"rules": ["mention the price"]}


def write(state: Copy):
    return {"prompt": f"Write a {state.brief}. Rules: {'; '.join(state.rules)}"}


graph = StateGraph(Copy).add_sequence([add_client_rules, write]).add_edge(START, "add_client_rules").compile()
