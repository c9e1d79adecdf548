"""Flag spam."""

from typing import TypedDict

from langgraph.graph import START, StateGraph


class Mail(TypedDict, total=False):
    text: str
    spam: bool
    folder: str


def screen(state: Mail):
    spam = ("prize" in state["text"],)
    return {"spam": spam}


builder = StateGraph(Mail)
builder.add_sequence([screen, ("file", lambda s: {"folder": "junk" if s["spam"] else "inbox"})])
builder.add_edge(START, "screen")
graph = builder.compile()
