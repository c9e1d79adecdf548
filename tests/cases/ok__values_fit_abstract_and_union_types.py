from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from langgraph.graph import START, StateGraph


class Span(TypedDict):
    start: int
    label: NotRequired[str]


class Parsed(TypedDict, total=False):
    text: Annotated[str, "The raw input"]
    words: Sequence[str]
    counts: Mapping[str, int]
    places: dict[str, list[int]]
    spans: list[Span | None]
    mode: Literal["short", "long"] | None
    ratio: float


def parse(state: Parsed):
    words = tuple(state["text"].split())
    places = defaultdict(list)
    for i, word in enumerate(words):
        places[word].append(i)
    return dict(
        words=words, counts=Counter(words), places=places, spans=[{"start": 0}, None], mode=None, ratio=1
    )


graph = StateGraph(Parsed).add_node(parse).add_edge(START, "parse").compile()
