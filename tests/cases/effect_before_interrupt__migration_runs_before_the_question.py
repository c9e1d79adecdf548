import subprocess
import sys
from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class Release(TypedDict, total=False):
    revision: str
    kept: bool


def run_migration(revision: str) -> str:
    command = [sys.executable, "-S", "-c", f"print('applied {revision}')"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def migrate(state: Release):
    output = run_migration(state["revision"])
    return {"kept": interrupt({"output": output, "question": "Keep it?"})}


graph = StateGraph(Release).add_node(migrate).add_edge(START, "migrate").compile(checkpointer=InMemorySaver())
