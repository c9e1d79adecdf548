from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from langgraph.graph import START, StateGraph


@dataclass
class Corpus:
    text: str

    @cached_property
    def counts(self) -> Counter:
        return Counter(self.text.split())


class Analysis(TypedDict, total=False):
    text: str
    corpus: Corpus
    size: int
    common: str


def load(state: Analysis):
    return {"corpus": Corpus(state["text"])}


def vocabulary(state: Analysis):
    return {"size": len(state["corpus"].counts)}


def top_word(state: Analysis):
    return {"common": state["corpus"].counts.most_common(1)[0][0]}


graph = StateGraph(Analysis).add_sequence([load, vocabulary, top_word]).add_edge(START, "load").compile()
