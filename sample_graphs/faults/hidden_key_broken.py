"""Hidden key (broken)

`greet` is annotated with `Person`, so LangGraph gives it only that schema's keys. Watch it miss
`language` and answer in English.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Person(TypedDict):
    name: str


class State(Person, total=False):
    language: str
    greeting: str


def greet(state: Person):
    hello = "Bonjour" if state.get("language") == "fr" else "Hello"
    return {"greeting": f"{hello}, {state['name']}!"}


builder = StateGraph(State)
builder.add_node(greet)
builder.add_edge(START, "greet")
builder.add_edge("greet", END)
graph = builder.compile()

INPUT = {"name": "Marie", "language": "fr"}
