"""One trace in the making, and those who follow its progress."""

import functools
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol, TypeVar

from graphstep.recorder.blueprint import AnyGraph, Blueprint, blueprint_of
from graphstep.recorder.encoder import Encoder
from graphstep.recorder.failures import failure_of
from graphstep.recorder.source.files import source_of
from graphstep.trace.run import Failure, Run, Step
from graphstep.trace.trace import Trace

if TYPE_CHECKING:
    from graphstep.recorder.run_recorder import RunRecorder

BUG = "This is a bug in graphstep"


class Listener:
    """Follows a recording. Its methods are called in the run's own thread, and may block it."""

    def started(self, trace: Trace) -> None:
        """A top-level run begins, or goes on after a pause."""

    def before_step(self, run: "RunRecorder") -> None:
        """The tasks of a step, of any graph in the run, are ready and have not started."""

    def after_step(self, run: "RunRecorder", step: Step) -> None:
        """A step of any graph in the run is over, merged or not. It will not change again."""

    def finished(self, trace: Trace) -> None:
        """The top-level run has ended or paused."""


class Recording:
    """Successive runs of one thread may share a recording: their steps follow on in one trace."""

    def __init__(self, graph: AnyGraph, listeners: Iterable[Listener] = ()) -> None:
        self.trace = Trace([], Run(0, status="not-run"))
        self.encoder = Encoder(self.trace.values, self.trace.gaps)
        self.listeners = list(listeners)
        self.lock = threading.RLock()  # hold it to read the trace from another thread
        self.top: RunRecorder | None = None  # while a run is under way
        self.probed: dict[int, tuple[object, object]] = {}  # by id(), a runnable and its copy with probes
        self._indexes: dict[int, tuple[Blueprint, int]] = {}
        self.register(blueprint_of(graph))

    def register(self, blueprint: Blueprint) -> int:
        """The index of a graph in the trace. A graph compiled anew at each step is listed once."""
        if id(blueprint) not in self._indexes:
            graphs = self.trace.graphs
            if blueprint.graph not in graphs:
                graphs.append(blueprint.graph)
                self.trace.sources |= blueprint.sources
            self._indexes[id(blueprint)] = (blueprint, graphs.index(blueprint.graph))
        return self._indexes[id(blueprint)][1]

    def failure(self, error: BaseException) -> Failure:
        failure = failure_of(error)
        for frame in failure.frames:
            if frame.at.file not in self.trace.sources:
                self.trace.sources[frame.at.file] = source_of(frame.at.file)
        return failure

    def fail(self, error: BaseException) -> None:
        """Record an exception that came before the run's loop began, or after it ended."""
        run = self.trace.run
        if run.status != "failed":
            run.status, run.failure, self.trace.result = "failed", self.failure(error), None
            run.failure.origin = "input"


class _Recorder(Protocol):
    recording: Recording


R = TypeVar("R", bound=_Recorder)
P = ParamSpec("P")


def guarded(method: Callable[Concatenate[R, P], None]) -> Callable[Concatenate[R, P], None]:
    """Run a hook under the recording's lock. A fault of ours goes into the trace, never into the run."""

    @functools.wraps(method)
    def hook(self: R, /, *args: P.args, **kwargs: P.kwargs) -> None:
        # Not a blocking acquire: that hands the lock to a thread that lacks the GIL, so parallel tasks
        # would take turns at every hook, and LangGraph rescans all of a step's tasks at each turn.
        lock = self.recording.lock
        while not lock.acquire(False):
            time.sleep(0.001)
        try:
            method(self, *args, **kwargs)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            self.recording.encoder.note_gap(
                f"Part of the run was not recorded. {BUG}: {type(error).__name__} in {place.name}."
            )
        finally:
            lock.release()

    return hook
