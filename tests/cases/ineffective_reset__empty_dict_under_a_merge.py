"""Commit staged settings."""

import json
import operator
from typing import Annotated

from langgraph.graph import START, StateGraph
from pydantic import BaseModel


class Settings(BaseModel):
    staged: Annotated[dict[str, str], operator.or_]
    saved: str = ""
    dirty: bool = False


def commit(state: Settings):
    return {"saved": json.dumps(state.staged), "staged": {}}


builder = StateGraph(Settings)
builder.add_sequence([commit, ("check", lambda s: {"dirty": bool(s.staged)})])
builder.add_edge(START, "commit")
graph = builder.compile()
