import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel, Field


class Batch(BaseModel):
    texts: list[str]
    language: str = "en"
    done: Annotated[dict[int, str], operator.or_] = Field(default_factory=dict)


class Unit(BaseModel):
    index: int
    text: str
    target: str
    options: dict = {}


def translate(unit: Unit):
    return {"done": {unit.index: f"{unit.options.get('language', unit.target)}:{unit.text}"}}


def spread(state: Batch):
    return [
        Send("translate", Unit(index=i, text=t, target=state.language)) for i, t in enumerate(state.texts)
    ]


graph = StateGraph(Batch).add_node(translate).add_conditional_edges(START, spread, ["translate"]).compile()
