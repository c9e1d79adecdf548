"""A subgraph

The `edit` node is a graph of its own. Watch it share `text` and `minutes` with its parent, while its
`words` key stays inside.
"""

from typing import TypedDict

from langgraph.graph import END, START, StateGraph

FILLERS = {"really", "very", "just"}


class Editing(TypedDict, total=False):
    text: str
    words: list[str]
    minutes: int


def split(state: Editing):
    return {"words": state["text"].split()}


def cut_fillers(state: Editing):
    return {"words": [word for word in state["words"] if word not in FILLERS]}


def rejoin(state: Editing):
    return {"text": " ".join(state["words"]), "minutes": 1 + len(state["words"]) // 200}


editor = StateGraph(Editing)
editor.add_sequence([split, cut_fillers, rejoin])
editor.add_edge(START, "split")
editor.add_edge("rejoin", END)


class Article(TypedDict, total=False):
    topic: str
    text: str
    minutes: int
    page: str


def draft(state: Article):
    return {"text": f"{state['topic']} are really just very small graphs."}


def publish(state: Article):
    return {"page": f"{state['text']} ({state['minutes']} min read)"}


builder = StateGraph(Article)
builder.add_sequence([draft, ("edit", editor.compile()), publish])
builder.add_edge(START, "draft")
builder.add_edge("publish", END)
graph = builder.compile()

INPUT = {"topic": "Subgraphs"}
