import textwrap
from pathlib import Path

import pytest

# Every script starts with these lines. `spend` marks something that loading must not do.
PRELUDE = """\
import asyncio, json, os, sys
from pathlib import Path
from typing import TypedDict
from langchain_core.language_models import FakeListChatModel
from langgraph.graph import START, StateGraph
def spend(what="spent"): Path("spent.log").open("a").write(what)
class State(TypedDict, total=False):
    n: int
def double(state): spend("node"); return {"n": state["n"] * 2}
def wire(node): return StateGraph(State).add_node("step", node).add_edge(START, "step")
class Model(FakeListChatModel):
    responses: list = ["2"]
    def _call(self, *args, **kwargs): spend("model"); return "2"
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into an empty project, which is the working directory."""
    monkeypatch.chdir(tmp_path)

    def write(code, name="app.py", prelude=True):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(PRELUDE * prelude + textwrap.dedent(code).lstrip("\n"), encoding="utf-8")
        return name

    return write
