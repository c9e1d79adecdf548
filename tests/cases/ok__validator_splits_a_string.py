"""Parse recipients."""

from langgraph.graph import START, StateGraph
from pydantic import BaseModel, field_validator


class Mail(BaseModel):
    line: str
    to: list[str] = []
    count: int = 0

    @field_validator("to", mode="before")
    @classmethod
    def split(cls, value):
        return value.split(",") if isinstance(value, str) else value


builder = StateGraph(Mail)
builder.add_sequence([("parse", lambda s: {"to": s.line}), ("tally", lambda s: {"count": len(s.to)})])
builder.add_edge(START, "parse")
graph = builder.compile()
