"""Tag a photo."""

from dataclasses import dataclass, field

from langgraph.graph import START, StateGraph


@dataclass
class Photo:
    photo: str
    tags: set[str] = field(default_factory=set)
    caption: str = ""


def tagger(*tags):
    return lambda state: {"tags": set(tags)}


builder = StateGraph(Photo)
builder.add_sequence(
    [
        ("tag_objects", tagger("sea", "boat")),
        ("tag_colours", tagger("blue")),
        ("describe", lambda s: {"caption": " ".join(sorted(s.tags))}),
    ]
)
builder.add_edge(START, "tag_objects")
graph = builder.compile()
