"""Clean two columns."""

from dataclasses import dataclass
from typing import TypedDict

from langgraph.graph import START, StateGraph


class Table(TypedDict):
    names: list[str]
    cities: list[str]


@dataclass(frozen=True)
class Strip:
    key: str

    def __call__(self, state):
        return {self.key: [cell.strip() for cell in state[self.key]]}


builder = StateGraph(Table)
builder.add_sequence([("strip_names", Strip("names")), ("strip_cities", Strip("cities"))])
builder.add_edge(START, "strip_names")
graph = builder.compile()
