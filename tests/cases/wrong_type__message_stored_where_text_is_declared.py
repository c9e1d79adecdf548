from __future__ import annotations

from typing import TypedDict

from langchain_core.language_models import FakeListChatModel
from langchain_core.prompts import ChatPromptTemplate
from langgraph.graph import START, StateGraph


class Card(TypedDict, total=False):
    topic: str
    poem: str
    page: str


chain = ChatPromptTemplate.from_template("A poem on {topic}") | FakeListChatModel(responses=["Leaves fall."])


def write(state: Card) -> dict:
    return {"poem": chain.invoke({"topic": state["topic"]})}


def render(state: Card) -> dict:
    return {"page": f"<p>{state['poem']}</p>"}


graph = StateGraph(Card).add_sequence([write, render]).add_edge(START, "write").compile()
