import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class Essay(TypedDict, total=False):
    topic: str
    text: str
    tokens_used: Annotated[int, operator.add]


def draft(state: Essay):
    return {"text": f"all about {state['topic']}", "tokens_used": 120}


def polish(state: Essay):
    return {**state, "text": state["text"].capitalize()} | {"tokens_used": state["tokens_used"] + 45}


graph = StateGraph(Essay).add_sequence([draft, polish]).add_edge(START, "draft").compile()
