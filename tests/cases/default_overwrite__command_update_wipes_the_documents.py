from dataclasses import dataclass, field
from typing import Literal

from langgraph.graph import START, StateGraph
from langgraph.types import Command


@dataclass
class Rag:
    question: str
    documents: list[str] = field(default_factory=list)
    relevant: bool = False
    answer: str = ""


def retrieve(state: Rag):
    return {"documents": [f"{state.question} clause {i}" for i in range(24)]}


def grade(state: Rag) -> Command[Literal["generate"]]:
    return Command(goto="generate", update=Rag(question=state.question, relevant=len(state.documents) > 3))


def generate(state: Rag):
    return {"answer": f"From {len(state.documents)} documents"}


graph = (
    StateGraph(Rag).add_sequence([retrieve, grade]).add_node(generate).add_edge(START, "retrieve").compile()
)
