"""Record runs from Python."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel

from graphstep.recorder.blueprint import AnyGraph, blueprint_of
from graphstep.recorder.capture import watching
from graphstep.recorder.driving import adrive, drive
from graphstep.recorder.recording import Listener, Recording
from graphstep.rules import judge
from graphstep.trace.trace import Trace

Recordable = AnyGraph | StateGraph[Any, Any, Any, Any]


def record(graph: Recordable, input: Any, config: RunnableConfig | None = None, context: Any = None) -> Trace:
    """Run a graph once, as `invoke` does, and return its trace with the findings. Failed runs too."""
    compiled = _compiled(graph)
    if blueprint_of(compiled).needs_async:
        # In a thread of its own, because this one may be running an event loop, as a notebook's is.
        with ThreadPoolExecutor(1) as thread:
            run = arecord(compiled, input, config, context)
            return thread.submit(copy_context().run, asyncio.run, run).result()
    with _recorded(compiled) as recording:
        drive(recording, compiled, input, config=config, context=context)
    return recording.trace


async def arecord(
    graph: Recordable, input: Any, config: RunnableConfig | None = None, context: Any = None
) -> Trace:
    """Like `record`, as `ainvoke` does."""
    compiled = _compiled(graph)
    with _recorded(compiled) as recording:
        await adrive(recording, compiled, input, config=config, context=context)
    return recording.trace


@contextmanager
def watch() -> Iterator[list[Trace]]:
    """Record every `invoke` and `stream` inside, sync or async, in any thread, and change none of them.

    A trace joins the list when its run starts, and gets its findings when the run ends.
    """
    collector = _Collector()
    with watching(collector):
        yield collector.traces


class _Collector(Listener):
    def __init__(self) -> None:
        self.traces: list[Trace] = []

    def started(self, trace: Trace) -> None:
        self.traces.append(trace)

    def finished(self, trace: Trace) -> None:
        judge(trace)


@contextmanager
def _recorded(graph: AnyGraph) -> Iterator[Recording]:
    recording = Recording(graph)
    try:
        yield recording
    except Exception as error:
        recording.fail(error)
    judge(recording.trace)


def _compiled(graph: Recordable) -> AnyGraph:
    if isinstance(graph, StateGraph):
        return graph.compile()
    if not isinstance(graph, Pregel):
        raise TypeError(f"Expected a LangGraph graph or builder, not {type(graph).__name__}.")
    return graph
