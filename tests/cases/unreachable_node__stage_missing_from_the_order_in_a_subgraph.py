import itertools
import re
from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class Doc(TypedDict):
    text: str


STAGES = {
    "strip": lambda s: {"text": s["text"].strip()},
    "redact": lambda s: {"text": re.sub(r"\d", "#", s["text"])},
    "lower": lambda s: {"text": s["text"].lower()},
}
ORDER = [START, "strip", "lower", END]
inner = StateGraph(Doc)
for name, stage in STAGES.items():
    inner.add_node(name, stage)
for source, target in itertools.pairwise(ORDER):
    inner.add_edge(source, target)
graph = StateGraph(Doc).add_node("clean", inner.compile()).add_edge(START, "clean").compile()
