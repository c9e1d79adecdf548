"""Run a graph to its end under a recording.

`invoke` is `stream` and keeping the last chunk. The recorder has the chunks made anyway, and the
result, so these ask for none.
"""

from typing import Any

from graphstep.recorder.blueprint import AnyGraph
from graphstep.recorder.capture import capturing
from graphstep.recorder.recording import Recording


def drive(recording: Recording, graph: AnyGraph, input: Any, **options: Any) -> None:
    with capturing(recording):
        for _ in graph.stream(input, stream_mode=(), **options):
            pass


async def adrive(recording: Recording, graph: AnyGraph, input: Any, **options: Any) -> None:
    with capturing(recording):
        async for _ in graph.astream(input, stream_mode=(), **options):
            pass
