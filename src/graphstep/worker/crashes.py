"""Explain a worker's sudden end, and close its trace."""

import linecache
import re
import signal
from collections.abc import Iterable
from pathlib import Path

from graphstep.trace.run import Failure, Frame, Step, Task
from graphstep.trace.topology import Location
from graphstep.trace.trace import Trace

_FATAL = re.compile(r"(?:Fatal Python error|Windows fatal exception): (.+)")
_FRAME = re.compile(r'File "(.+)", line (\d+) in (.+)')


def crash_of(dump: str, status: int | None) -> Failure:
    """`dump` is what `faulthandler` wrote for the thread that crashed, if it had the chance."""
    from graphstep.recorder.source.files import is_user_file

    frames = []
    for file, line, function in reversed(_FRAME.findall(dump)):
        if is_user_file(file):
            linecache.checkcache(file)
            text = linecache.getline(file, int(line)).strip()
            frames.append(Frame(Location(file, int(line)), function.strip(), text))
    if fatal := _FATAL.findall(dump):
        cause = f"The process crashed ({fatal[-1].strip()})"
    elif status is not None and status < 0:
        cause = (
            f"The process was ended from outside ({signal.strsignal(-status)}), perhaps for lack of memory"
        )
    elif status is not None:
        cause = f"The process exited with status {status}"
    else:
        cause = "The process ended unexpectedly"
    return Failure("Crash", cause, frames)


def with_place(text: str, frames: Iterable[Frame]) -> str:
    """A sentence that ends in the innermost of the user's lines."""
    frames = list(frames)
    if not frames:
        return f"{text}."
    at = frames[-1].at
    return f"{text} at {Path(at.file).name}:{at.line}.\n    {frames[-1].text}"


def close_crashed(trace: Trace, crash: Failure) -> None:
    """Fail the run, and give the failure to the node whose code was running."""
    run = trace.run
    run.status, run.failure, trace.result = "failed", crash, None
    for name, node in trace.graph.nodes.items():
        inner = (
            [each for _, graph in node.subgraph.walk() for each in graph.nodes.values()]
            if node.subgraph
            else []
        )
        codes = [code for each in (node, *inner) for code in (each.code, *(r.code for r in each.routers))]
        if run.steps and any(
            code.at and code.at.file == frame.at.file and code.at.line <= frame.at.line <= code.last_line
            for code in codes
            for frame in crash.frames
        ):
            state = run.steps[-1].state
            task = Task(name, outcome="failed", failure=crash)
            run.steps.append(Step(len(run.steps), "superstep", state, state, [task]))
            run.pending = [name]
            return
