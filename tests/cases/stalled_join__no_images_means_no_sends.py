import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class Article(TypedDict, total=False):
    text: str
    images: list[str]
    summary: str
    captions: Annotated[list[str], operator.add]
    page: str


def summarize(state: Article):
    return {"summary": state["text"][:9]}


def caption(job: dict):
    return {"captions": [f"Figure: {job['image']}"]}


def assemble(state: Article):
    return {"page": "\n".join([state["summary"], *state["captions"]])}


g = StateGraph(Article).add_node(summarize).add_node(caption).add_node(assemble)
g.add_edge(START, "summarize")
g.add_conditional_edges(START, lambda s: [Send("caption", {"image": i}) for i in s["images"]], ["caption"])
g.add_edge(["summarize", "caption"], "assemble")
graph = g.compile()
