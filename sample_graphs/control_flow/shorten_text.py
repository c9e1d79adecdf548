"""A loop that shortens text

The text is stripped and lower-cased, then loses its last word until `max_words` remain. Watch the
conditional edge go round twice before it takes the way out.
"""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str
    max_words: int


def strip(state: State):
    return {"text": state["text"].strip()}


def lower_case(state: State):
    return {"text": state["text"].lower()}


def drop_last_word(state: State):
    return {"text": " ".join(state["text"].split()[:-1])}


def check_length(state: State) -> Literal["too long", "fits"]:
    return "too long" if len(state["text"].split()) > max(state["max_words"], 0) else "fits"


ROUTES = {"too long": "drop_last_word", "fits": END}

builder = StateGraph(State)
builder.add_sequence([strip, lower_case])
builder.add_node(drop_last_word)
builder.add_edge(START, "strip")
builder.add_conditional_edges("lower_case", check_length, ROUTES)
builder.add_conditional_edges("drop_last_word", check_length, ROUTES)
graph = builder.compile()

INPUT = {"text": " The Quick Brown Fox Jumps ", "max_words": 3}
