"""Build a tree."""

from typing import NotRequired, Protocol, TypedDict

from langgraph.graph import START, StateGraph


class Greeter(Protocol):
    def greet(self) -> str: ...


class Polite:
    def greet(self) -> str:
        return "hello"


class Tree(TypedDict):
    name: str
    children: NotRequired[list["Tree"]]


class Garden(TypedDict, total=False):
    name: str
    tree: Tree
    greeter: Greeter


builder = StateGraph(Garden)
builder.add_node(
    "grow", lambda s: {"tree": {"name": s["name"], "children": [{"name": "leaf"}]}, "greeter": Polite()}
)
builder.add_edge(START, "grow")
graph = builder.compile()
