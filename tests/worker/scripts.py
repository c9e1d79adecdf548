"""Write small graph files, and look at what running them did."""

import time
from textwrap import dedent

from graphstep.trace.walk import walk_tasks

PRELUDE = """\
import asyncio, ctypes, operator, os, sqlite3, subprocess, sys, threading, time
from pathlib import Path
from typing import Annotated, TypedDict
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt

class State(TypedDict, total=False):
    n: int
    log: Annotated[list[str], operator.add]

def logs(name):
    def node(state):
        with open("calls.log", "a") as file:
            print(name, file=file)
        return {"log": [name]}
    return name, node

def chain(*nodes, state=State, **options):
    builder = StateGraph(state).add_sequence(nodes)
    return builder.add_edge(START, next(iter(builder.nodes))).compile(**options)
"""


def write_graph(folder, body, name="flow.py"):
    (folder / name).write_text(PRELUDE + dedent(body), encoding="utf-8")
    return f"{name}:graph"


def calls(folder):
    """The `logs` nodes that have run since the last look."""
    log = folder / "calls.log"
    names = log.read_text().split() if log.exists() else []
    log.unlink(missing_ok=True)
    return names


def nodes_run(trace):
    return [place.path for place in walk_tasks(trace) if not place.path.endswith("__start__")]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def settled(job):
    assert job.wait(60)
    assert not [gap for gap in (job.trace.gaps if job.trace else ()) if "bug in graphstep" in gap]
    return job
