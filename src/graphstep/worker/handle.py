"""The part of a job that starts its worker, shows where it stands, and ends it."""

import os
import threading
import time
import weakref
from dataclasses import replace
from pathlib import Path

from graphstep.trace.trace import Trace
from graphstep.worker.messages import (
    Description,
    Interrupt,
    Pause,
    Phase,
    Setup,
)
from graphstep.worker.process import GRACE_SECONDS, start_worker
from graphstep.worker.progress import Progress
from graphstep.worker.stamps import stamp_of

_MOST_IDLE = 12
_jobs: "weakref.WeakSet[Handle]" = weakref.WeakSet()
_jobs_lock = threading.Lock()


class Handle:
    """A worker ends on `close`, when its job is garbage, or when many newer jobs have left it idle."""

    def __init__(self, setup: Setup, time_limit: float | None) -> None:
        self._time_limit = time_limit
        self._start(setup)

    def _start(self, setup: Setup) -> None:
        self._setup, self._used = setup, time.monotonic()
        self._progress = Progress(start_worker(), self._time_limit)
        self._progress.listener.start()
        self._progress.worker.send("open", replace(setup, environment=dict(os.environ)))
        weakref.finalize(self, self._progress.worker.close)
        with _jobs_lock:
            idle = [job for job in _jobs if job.alive and not job.busy]
            _jobs.add(self)
        idle.sort(key=lambda job: (job.phase in ("paused", "interrupted"), job._used))
        for job in idle[:-_MOST_IDLE]:
            job._progress.abandon()

    @property
    def phase(self) -> Phase:
        return self._progress.phase

    @property
    def description(self) -> Description | None:
        """None until the graph is loaded, and for a stored thread."""
        return self._progress.description

    @property
    def error(self) -> str | None:
        """Why it did not load, or why the worker ended early. A node's error is in the trace."""
        return self._progress.error

    @property
    def choices(self) -> list[str]:
        """The other graphs in the same place; after a failed load, those to choose from."""
        return self._progress.choices

    @property
    def secrets(self) -> set[str]:
        """After a failed load, those of the project's variables and source, which `error` may quote."""
        return self._progress.secrets

    @property
    def pause(self) -> Pause | None:
        """Set while the phase is "paused"."""
        return self._progress.pause

    @property
    def interrupts(self) -> list[Interrupt]:
        """While the phase is "interrupted". Empty at an `interrupt_before`, which takes `resume`."""
        return self._progress.interrupts

    @property
    def version(self) -> int:
        """Grows whenever the trace or the phase changes."""
        return self._progress.version

    @property
    def trace(self) -> Trace | None:
        """The steps so far, with findings unless it is running. None until the graph is loaded.

        It may be the same object as before, grown; it changes only when this property is read.
        """
        self._used = time.monotonic()
        return self._progress.trace()

    @property
    def busy(self) -> bool:
        """Whether it is loading or running."""
        return self._progress.owed > 0

    @property
    def alive(self) -> bool:
        """Whether the worker is still there."""
        return self._progress.alive

    def wait(self, timeout: float | None = None) -> bool:
        """Block until it is no longer busy. False when the time ran out first."""
        with self._progress.changed:
            return self._progress.changed.wait_for(lambda: not self.busy, timeout)

    def changed_files(self) -> list[Path]:
        """The user's files that have changed since they were loaded. Known after a failed load too."""
        return [Path(path) for path, stamp in self._progress.stamps.items() if stamp_of(path) != stamp]

    def stop(self) -> None:
        """End the run and the worker, even when a node hangs. Blocks, for a second at worst."""
        self._progress.stop()

    def close(self, *, wait: bool = False) -> None:
        """End the worker now. With `wait`, block until it has let go of the user's resources."""
        self._progress.abandon()
        if wait:
            self._progress.listener.join(2 * GRACE_SECONDS)
