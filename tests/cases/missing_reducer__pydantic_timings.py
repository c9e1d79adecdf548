"""Time a build."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Build(BaseModel):
    target: str
    timings: dict[str, float] = {}
    total: float = 0


class Stage:
    def __init__(self, name, seconds):
        self.name, self.seconds = name, seconds

    def __call__(self, state: Build):
        return {"timings": {self.name: self.seconds}}


builder = StateGraph(Build)
builder.add_sequence(
    [
        ("compile", Stage("compile", 4.0)),
        ("link", Stage("link", 1.5)),
        ("sum_up", lambda s: {"total": sum(s.timings.values())}),
    ]
)
builder.add_edge(START, "compile")
graph = builder.compile()
