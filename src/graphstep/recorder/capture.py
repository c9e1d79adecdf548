"""Decide which runs are recorded, and into what. LangGraph is changed only while somebody is recording."""

import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from graphstep.recorder import calls
from graphstep.recorder.blueprint import AnyGraph, blueprint_of
from graphstep.recorder.engine import private
from graphstep.recorder.engine.loops import RecordedAsyncLoop, RecordedSyncLoop
from graphstep.recorder.engine.reporter import Reporter, running_runs
from graphstep.recorder.printing import Tee
from graphstep.recorder.recording import BUG, Listener, Recording
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.recorder.task_recorder import TaskRecorder, current_task

_chosen: ContextVar[Recording | None] = ContextVar("graphstep_recording", default=None)
_own_watchers: ContextVar[tuple[Listener, ...]] = ContextVar("graphstep_watchers", default=())
_all_watchers: list[Listener] = []


@contextmanager
def capturing(recording: Recording) -> Iterator[None]:
    """Record the top-level runs that this thread or asyncio task starts into one trace."""
    token = _chosen.set(recording)
    try:
        with _hooks.installed():
            yield
    finally:
        _chosen.reset(token)


@contextmanager
def watching(listener: Listener) -> Iterator[None]:
    """Give every top-level run a trace of its own, and tell the listener of it."""
    outer = _own_watchers.get()
    _own_watchers.set((*outer, listener))
    _all_watchers.append(listener)
    try:
        with _hooks.installed():
            yield
    finally:
        _all_watchers.remove(listener)
        _own_watchers.set(outer)  # not `reset`: a fixture may leave in another context than it entered


def _watchers() -> list[Listener]:
    # A plain thread inherits no context, so its runs go to every watch that is open.
    return [listener for listener in _own_watchers.get() if listener in _all_watchers] or list(_all_watchers)


def _parent_task(config: Any) -> TaskRecorder | None:
    task = current_task.get()
    if task is None and (task_id := config.get("configurable", {}).get(private.CONFIG_KEY_TASK_ID)):
        task = next(filter(None, (run.tasks.get(task_id) for run in running_runs.copy())), None)
    return task if task and task.running else None


def _recorder_for(graph: AnyGraph, config: Any) -> RunRecorder | None:
    recording, parent = _chosen.get(), _parent_task(config)
    if parent and recording in (None, parent.recording):
        return RunRecorder(parent.recording, blueprint_of(graph), parent)
    watchers = _watchers()
    if recording is None or recording.top is not None:
        if not watchers:
            return None
        recording = Recording(graph)
    recording.listeners += [listener for listener in watchers if listener not in recording.listeners]
    return RunRecorder(recording, blueprint_of(graph), None)


def _loop_factory(plain: type, recorded: type) -> Callable[..., Any]:
    def make_loop(*args: Any, **kwargs: Any) -> Any:
        # The loop is not told its graph; its caller is that graph's `stream` or `astream`.
        graph = sys._getframe(1).f_locals["self"]
        try:
            recorder = _recorder_for(graph, kwargs["config"])
        except Exception as error:
            warnings.warn(f"A run is not being recorded. {BUG}: {error!r}", stacklevel=1)
            recorder = None
        if recorder is None:
            return plain(*args, **kwargs)
        loop = recorded(*args, **kwargs)
        loop.reporter = Reporter(loop, recorder, graph.output_channels)
        if recorder.parent is None:
            for listener in recorder.recording.listeners:
                listener.started(recorder.recording.trace)
        return loop

    return make_loop


class _Hooks:
    """Installed by the first recorder to come, and removed by the last to leave."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._replaced: list[tuple[Any, str, Any, Any]] = []

    @contextmanager
    def installed(self) -> Iterator[None]:
        with self._lock:
            self._users += 1
            if self._users == 1:
                self._install()
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if self._users == 0:
                    self._remove()

    def _install(self) -> None:
        replacements: list[tuple[Any, str, Any]] = [
            (private.pregel_main, "SyncPregelLoop", _loop_factory(private.SyncPregelLoop, RecordedSyncLoop)),
            (
                private.pregel_main,
                "AsyncPregelLoop",
                _loop_factory(private.AsyncPregelLoop, RecordedAsyncLoop),
            ),
            *calls.REPLACEMENTS,
            *((sys, name, Tee(stream)) for name in ("stdout", "stderr") if (stream := getattr(sys, name))),
        ]
        self._replaced = [(owner, name, getattr(owner, name), ours) for owner, name, ours in replacements]
        for owner, name, ours in replacements:
            setattr(owner, name, ours)

    def _remove(self) -> None:
        for owner, name, original, ours in self._replaced:
            if getattr(owner, name) is ours:  # otherwise someone has since put in their own
                setattr(owner, name, original)


_hooks = _Hooks()
