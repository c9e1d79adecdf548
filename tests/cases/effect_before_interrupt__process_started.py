"""Deploy a release."""

import subprocess
import sys
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class Release(TypedDict, total=False):
    version: str
    confirmed: bool


def run_migrations():
    subprocess.run([sys.executable, "-c", "pass"], check=True)


def deploy(state: Release):
    run_migrations()
    return {"confirmed": bool(interrupt(f"Switch to {state['version']}?"))}


builder = StateGraph(Release)
builder.add_node(deploy)
builder.add_edge(START, "deploy")
graph = builder.compile(checkpointer=InMemorySaver())
