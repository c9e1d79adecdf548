from dataclasses import dataclass, field

from langgraph.graph import START, StateGraph


@dataclass
class Turn:
    text: str
    language: str = "en"
    tokens: list[str] = field(default_factory=list)
    reply: str = ""


def detect_language(turn: Turn) -> None:
    if {"wo", "ist"} & set(turn.text.lower().split()):
        turn.language = "de"


def preprocess(state: Turn):
    detect_language(state)
    return {"tokens": state.text.split()}


def respond(state: Turn):
    return {"reply": {"en": "One moment", "de": "Einen Moment"}[state.language]}


graph = StateGraph(Turn).add_sequence([preprocess, respond]).add_edge(START, "preprocess").compile()
