"""Run users' code in a worker process, and follow it from here.

    warm_up()                       # once, in a process that will start many jobs
    job = Job("agent.py:graph")     # returns at once
    job.wait()                      # job.phase is "ready" or "not-loaded"; job.trace is drawn, not run
    job.run(Call({"text": "hi"}))   # may also come straight after Job(…), with no wait
    while not job.wait(0.2):
        show(job.trace)             # the steps so far

A job is one freshly loaded graph and one trace. To run again, start another job: that is quick.
Any thread may use a job. Requests that cannot be met raise `Refused`, and change nothing.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from graphstep.trace.trace import Trace
from graphstep.worker.messages import (
    Breakpoints,
    Call,
    Description,
    Edit,
    EditPreview,
    Interrupt,
    Pause,
    Phase,
    Source,
    WhatIf,
)

__all__ = ["Job", "list_threads", "warm_up"]


def warm_up() -> None:
    """From now on keep a spare worker, with LangGraph imported, so that jobs start at once."""
    raise NotImplementedError


def list_threads(database: str, **paging: Any) -> Any:
    """Call `graphstep.stored.list_threads` in a worker, and return what it does. Blocks."""
    raise NotImplementedError


class Job:
    """A worker ends on `close`, when its job is garbage, or when many newer jobs have left it idle.

    The trace, `fork` and `what_if` outlive the worker; `alive` says whether the other requests can work.
    """

    source: Source
    phase: Phase
    description: Description | None
    """None until the graph is loaded, and for a stored thread."""
    error: str | None
    """Why it did not load, or why the worker ended (a crash, the time limit). Nodes' errors are in the trace."""
    pause: Pause | None
    """Set while the phase is "paused"."""
    interrupts: list[Interrupt]
    """While the phase is "interrupted". Empty at an `interrupt_before`, which takes `resume`."""
    version: int
    """Grows whenever the trace or the phase changes."""

    def __init__(
        self,
        source: Source,
        config: dict[str, Any] | None = None,
        *,
        folder: Path | None = None,
        time_limit: float | None = None,
    ) -> None:
        """Start loading. A stored thread is read, and goes straight to "finished".

        `config` is for a factory that takes one. `folder` is the working directory. `time_limit` is
        the seconds that loading, and then each stretch of running, may take before it is stopped.
        """
        raise NotImplementedError

    @property
    def trace(self) -> Trace | None:
        """The steps so far, with findings unless it is running. None until the graph is loaded.

        It may be the same object as before, grown; it changes only when this property is read.
        """
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Whether it is loading or running."""
        raise NotImplementedError

    @property
    def alive(self) -> bool:
        """Whether the worker is still there."""
        raise NotImplementedError

    def wait(self, timeout: float | None = None) -> bool:
        """Block until it is no longer busy. False when the time ran out first."""
        raise NotImplementedError

    def changed_files(self) -> list[Path]:
        """The user's files that have changed since they were loaded. Known after a failed load too."""
        raise NotImplementedError

    def run(
        self, call: Call | None = None, breakpoints: Breakpoints | None = None, *, paused: bool = False
    ) -> None:
        """Start the run. With no call, use the file's own; with neither, the phase stays "ready".

        `paused` holds it before its first node.
        """
        raise NotImplementedError

    def stop(self) -> None:
        """End the run and the worker, even when a node hangs. Blocks, for a second at worst."""
        raise NotImplementedError

    def close(self) -> None:
        """End the worker now."""
        raise NotImplementedError

    def set_breakpoints(self, breakpoints: Breakpoints) -> None:
        """Replace the breakpoints, at any time."""
        raise NotImplementedError

    def step(self) -> None:
        """From a pause, run one superstep and pause again."""
        raise NotImplementedError

    def resume(self) -> None:
        """Go on from a pause, or from an `interrupt_before`, until the next breakpoint."""
        raise NotImplementedError

    def answer(self, answers: Mapping[str, Any]) -> None:
        """Answer some or all of `interrupts`, by id, and go on in the same trace."""
        raise NotImplementedError

    def follow_up(self, input: Any) -> None:
        """Run another turn on the same thread, in the same trace."""
        raise NotImplementedError

    def preview(self, edits: Sequence[Edit]) -> list[EditPreview]:
        """What `edit` would do to the paused state."""
        raise NotImplementedError

    def edit(self, edits: Sequence[Edit]) -> None:
        """Change the paused state, and stay paused. The trace shows the edit as a step of its own."""
        raise NotImplementedError

    def fork(self, step: int, breakpoints: Breakpoints | None = None) -> "Job":
        """A new job on freshly loaded code, which holds this one's steps up to top-level `step`.

        It becomes "paused" there: `preview`, `edit`, then `resume` or `step`. When the state cannot be
        restored it becomes "not-loaded", with the key in `error`. This job is left as it is.
        """
        raise NotImplementedError

    def what_if(self, key: str, reducer: str) -> WhatIf:
        """Fold the writes to a top-level key through one of `REDUCERS`, running no node. Blocks."""
        raise NotImplementedError
