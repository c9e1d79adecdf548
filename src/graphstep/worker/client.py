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
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from graphstep.trace.trace import Trace
from graphstep.trace.values import Values
from graphstep.worker.handle import Handle
from graphstep.worker.messages import (
    REDUCERS,
    Breakpoints,
    Call,
    Edit,
    EditPreview,
    Phase,
    Refused,
    Setup,
    Source,
    SourceText,
    StoredThread,
    WhatIf,
)
from graphstep.worker.process import warm_up
from graphstep.worker.progress import GONE
from graphstep.worker.texts import TextFile

__all__ = ["Job", "warm_up"]


class Job(Handle):
    """The trace, `fork` and `what_if` outlive the worker; `alive` says whether other requests can work."""

    def __init__(
        self,
        source: Source,
        config: dict[str, Any] | None = None,
        context: Any = None,
        *,
        folder: Path | None = None,
        time_limit: float | None = None,
        interactive: bool = True,
        save_to: Path | None = None,
        quiet: bool = False,
    ) -> None:
        """Start loading. A stored thread is read, and goes straight to "finished".

        `config` and `context` are for a factory. `folder` is the working directory. `time_limit` is
        the seconds that loading, and then each stretch of running, may take before it is stopped.
        Unless `interactive`, it has no schemas and cannot be forked. `save_to` is written as it runs.
        With `quiet`, what nodes print goes into the trace alone, and not to the terminal.
        """
        self.source = source
        self._call: Call | None = None
        self._text = TextFile(source) if isinstance(source, SourceText) else None
        target = self._text.target(folder) if self._text else cast(str | StoredThread, source)
        folder = folder or (self._text.folder if self._text else Path.cwd())
        saved = str(save_to.absolute()) if save_to else None
        setup = Setup(target, config, str(folder.absolute()), {}, interactive, saved, context, quiet)
        super().__init__(setup, time_limit)

    def _sibling(self) -> "Job":
        sibling = copy(self)
        sibling._start(replace(self._setup, save_to=None))
        return sibling

    def run(
        self,
        call: Call | None = None,
        breakpoints: Breakpoints | None = None,
        *,
        paused: bool = False,
        resumable: bool = True,
    ) -> None:
        """Start the run. With no call, use the file's own; with neither, the phase stays "ready".

        A call whose input is None takes what it lacks from the file's own. `paused` holds the run before
        its first node. A graph with no checkpointer is lent one, if `resumable`.
        """
        with self._progress.changed:
            if self.phase == "not-loaded":
                return
            if self.phase not in ("loading", "ready") or self._progress.owed > (self.phase == "loading"):
                raise Refused("This job has already run. Start another.")
            self._call = call
        try:
            self._progress.request("run", call, breakpoints or Breakpoints(), paused, resumable)
        except Refused:
            if self.trace is not None:  # otherwise loading has just failed, which `error` reports
                raise

    def set_breakpoints(self, breakpoints: Breakpoints) -> None:
        """Replace the breakpoints, at any time."""
        self._progress.worker.send("set_breakpoints", breakpoints)

    def step(self) -> None:
        """From a pause, run one superstep and pause again. At an `interrupt_before`, turn it into a pause."""
        self._go_on(stepping=True)

    def resume(self) -> None:
        """Go on from a pause, or from an `interrupt_before`, until the next breakpoint."""
        self._go_on(stepping=False)

    def _go_on(self, *, stepping: bool) -> None:
        with self._progress.changed:
            self._require("paused", "interrupted")
            if self.interrupts:
                raise Refused("The run is waiting for an answer.")
            self._progress.request("go_on", stepping)

    def answer(self, answers: Mapping[str, Any]) -> None:
        """Answer some or all of `interrupts`, by id, and go on in the same trace."""
        with self._progress.changed:
            self._require("interrupted")
            if not answers or answers.keys() - {interrupt.id for interrupt in self.interrupts}:
                raise Refused("That answers none of the questions that are open.")
            self._progress.request("answer", dict(answers))

    def follow_up(self, input: Any) -> None:
        """Run another turn on the same thread, in the same trace."""
        with self._progress.changed:
            self._require("finished", "interrupted")
            if self.description is None:
                raise Refused("A stored thread cannot be continued.")
            self._progress.request("follow_up", input)

    def preview(self, edits: Sequence[Edit]) -> list[EditPreview]:
        """What `edit` would do to the paused state."""
        self._require("paused")
        return cast(list[EditPreview], self._progress.ask("preview", list(edits)))

    def edit(self, edits: Sequence[Edit]) -> None:
        """Change the paused state, and stay paused. The trace shows the edit as a step of its own.

        Routers that have already chosen do not choose again, and pending Sends keep their payloads.
        """
        self._require("paused")
        self._progress.pause = self._progress.ask("edit", list(edits))

    def _require(self, *phases: Phase) -> None:
        if not self.alive:
            raise Refused(GONE)
        if self.phase not in phases:
            raise Refused(f"That needs a run that is {' or '.join(phases)}, and this one is {self.phase}.")

    def fork(self, step: int, breakpoints: Breakpoints | None = None) -> "Job":
        """A new job on freshly loaded code, which holds this one's steps up to top-level `step`.

        It becomes "paused" there: `preview`, `edit`, then `resume` or `step`. When the state cannot be
        restored it becomes "not-loaded", with the key in `error`. This job is left as it is.
        From a step that failed or was interrupted, it runs just the tasks that had not finished.
        """
        trace, marks = self._plain_trace(), self._progress.marks.copy()
        if trace.graph.kind != "state":
            raise Refused("Only a StateGraph can be forked.")
        marks = {index: mark for index, mark in marks.items() if index <= step}
        if not marks or step > len(trace.steps):
            raise Refused(f"Step {step} is not a step of a run made here, so it cannot be forked.")
        mark = marks[max(marks)]
        del trace.run.steps[mark.steps :], trace.values.entries[mark.values :]
        roots = [*trace.steps[-1].state.values(), mark.carried, mark.finished]
        roots += [value for each in marks.values() for value in each.stored]
        fork = self._sibling()
        pickled = self._progress.ask("pickled", roots) if self.alive else {}
        if fork.phase != "not-loaded":
            fork._progress.request("fork", trace, marks, pickled, self._call, breakpoints or Breakpoints())
        return fork

    def what_if(self, key: str, reducer: str) -> WhatIf:
        """Fold the writes to a top-level key through one of `REDUCERS`, running no node. Blocks."""
        trace = self._plain_trace()
        if reducer not in REDUCERS:
            raise Refused(f"There is no reducer {reducer!r}. Choose one of: {', '.join(REDUCERS)}.")
        if key not in trace.graph.keys:
            raise Refused(f"The state has no key {key!r}.")
        helper = self if self.alive else self._sibling()
        try:
            if helper is not self:
                helper.wait()
            return cast(WhatIf, helper._progress.ask("what_if", trace, key, reducer))
        finally:
            if helper is not self:
                helper.close()

    def _plain_trace(self) -> Trace:
        """A copy that will not grow while it is sent."""
        with self._progress.changed:
            trace = self._progress.settled_trace()
            if trace is None:
                raise Refused(self.error or "The graph is not loaded yet.")
            run = replace(trace.run, steps=list(trace.steps))
            return replace(trace, run=run, values=Values(trace.values.entries), findings=[])
