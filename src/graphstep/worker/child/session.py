"""One loaded graph and its one trace, through all of its turns."""

from collections.abc import Callable
from typing import Any

from langgraph.types import Command

from graphstep.loader.opening import LoadedGraph
from graphstep.recorder.blueprint import blueprint_of
from graphstep.recorder.driving import adrive, drive
from graphstep.recorder.recording import Recording
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId
from graphstep.worker.child import stand_ins
from graphstep.worker.child.calls import Calls, FreshThreadHider, config_for
from graphstep.worker.child.debugger import Debugger
from graphstep.worker.child.limits import Limits
from graphstep.worker.child.marks import Marker
from graphstep.worker.child.publishing import Publisher
from graphstep.worker.child.questions import open_questions
from graphstep.worker.messages import (
    Breakpoints,
    Call,
    Edit,
    EditPreview,
    Mark,
    Pause,
    Phase,
    Setup,
    WhatIf,
)
from graphstep.worker.stamps import stamp_of
from graphstep.worker.wire import Sender

_PHASES: dict[str, Phase] = {"not-run": "ready", "interrupted": "interrupted"}


class Session:
    """Its public methods are the client's commands."""

    def __init__(
        self, loaded: LoadedGraph, setup: Setup, send: Sender, obey_next: Callable[[], None]
    ) -> None:
        self._loaded, self._graph, self._setup, self._send = loaded, loaded.graph, setup, send
        self._calls = Calls(loaded, interactive=setup.interactive)
        self._recording = Recording(self._graph)
        self.publisher = Publisher(self._recording, send, setup.save_to)
        self._marker = Marker(self.publisher)
        self._debugger = Debugger(self._recording, self.rest, obey_next)
        self.under_way = False
        self._options: dict[str, Any] = {}
        self._follow_ups: list[Any] = []

    def rest(self, pause: Pause | None = None) -> None:
        """Tell the client all there is, and that it is its turn."""
        trace = self._recording.trace
        self.publisher.finish()
        if pause and pause.within:
            self.publisher.glimpse()
        self._send("stamps", {str(path): stamp_of(str(path)) for path in self._loaded.files})
        phase = "paused" if pause else _PHASES.get(trace.status, "finished")
        self._send("rest", phase, pause, open_questions(trace) if phase == "interrupted" else [])

    def run(self, call: Call | None, breakpoints: Breakpoints, paused: bool, resumable: bool) -> None:
        call = self._calls.completed(call)
        if call is None:
            self.rest()
            return
        self._prepare(call, breakpoints, resumable or bool(call.follow_ups))
        self._debugger.step_from(0 if paused else None)
        self._take_turns(call.input)

    def fork(
        self,
        parent: Trace,
        marks: dict[int, Mark],
        pickled: dict[ValueId, bytes],
        call: Call | None,
        breakpoints: Breakpoints,
    ) -> None:
        from graphstep.worker.child.forks import Fork

        fork = Fork(self._graph, self._recording, parent, marks, pickled)
        self._prepare(self._calls.completed(call) or Call(None), breakpoints, True)
        del self._follow_ups[: sum(step.kind == "input" for step in parent.steps) - 1]
        fork.plant(self._options["config"], self._debugger, self._marker)
        self._take_turns(None)

    def go_on(self, stepping: bool) -> None:
        if not self._debugger.release(stepping):
            self._debugger.step_from(0 if stepping else None)
            self._take_turns(None)

    def answer(self, answers: dict[str, Any]) -> None:
        self._debugger.step_from(None)
        self._take_turns(Command(resume=answers))

    def follow_up(self, input: Any) -> None:
        self._debugger.step_from(None)
        self._take_turns(self._calls.as_input(input))

    def set_breakpoints(self, breakpoints: Breakpoints) -> None:
        self._debugger.breakpoints = breakpoints

    def preview(self, edits: list[Edit]) -> list[EditPreview]:
        from graphstep.worker.child.edits import preview

        return preview(self._debugger.held_run(), edits)

    def edit(self, edits: list[Edit]) -> Pause:
        from graphstep.worker.child.edits import apply

        run = self._debugger.held_run()
        if edits:
            step = apply(run, edits)
            self._marker.after_edit(run, step)
            self.publisher.finish()
            if run.parent:
                self.publisher.glimpse()
        return self._debugger.current_pause()

    def pickled(self, roots: list[ValueId | None]) -> dict[ValueId, bytes]:
        from graphstep.worker.child.rebuilding import pickled_originals

        with self._recording.lock:
            return pickled_originals(self._recording.trace.values, roots)

    def what_if(self, trace: Trace, key: str, reducer: str) -> WhatIf:
        from graphstep.worker.child.what_if import refold

        return refold(trace, key, reducer)

    def _prepare(self, call: Call, breakpoints: Breakpoints, resumable: bool) -> None:
        graph, recording = self._graph, self._recording
        config = config_for(graph, call)
        self._options = {"config": config, "context": call.context}
        if resumable and stand_ins.lend_saver(graph):
            self._options["durability"] = "exit"
        stand_ins.lend_store(graph, self._loaded.target)
        self._follow_ups = list(call.follow_ups)
        self._debugger.breakpoints = breakpoints
        recording.listeners.append(FreshThreadHider())
        if "recursion_limit" not in config:
            recording.listeners.append(Limits())
        if self._setup.interactive:
            recording.listeners.append(self._marker)
        recording.listeners += [self.publisher, self._debugger]

    def _take_turns(self, input: Any) -> None:
        self.under_way = True
        self._invoke(input)
        while self._follow_ups and self._recording.trace.status == "completed":
            self._invoke(self._follow_ups.pop(0))
        self.under_way = False
        self.rest()

    def _invoke(self, input: Any) -> None:
        graph, recording = self._graph, self._recording
        recording.trace.run.status = "running"
        try:
            if blueprint_of(graph).needs_async or stand_ins.needs_event_loop(graph):
                self._loaded.runner.run(adrive(recording, graph, input, **self._options))
            else:
                drive(recording, graph, input, **self._options)
        except BaseException as error:  # the user's code may raise anything, SystemExit included
            with recording.lock:
                recording.fail(error)
