"""Note after each top-level step what a fork needs. The state itself is in the trace, and is not copied."""

from graphstep.recorder.engine import steering
from graphstep.recorder.recording import Listener
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.run import Step
from graphstep.worker.child.publishing import Publisher
from graphstep.worker.child.stores import StoreOverlay
from graphstep.worker.messages import Mark


class Marker(Listener):
    def __init__(self, publisher: Publisher) -> None:
        self._publisher = publisher
        self._last: Mark | None = None

    def inherit(self, marks: dict[int, Mark]) -> None:
        self._publisher.marks |= marks
        self._last = marks[max(marks)]

    def after_step(self, run: RunRecorder, step: Step) -> None:
        # A step with no tasks is the stop at an `interrupt_before` itself.
        self._mark(run, step, past_gate=step.kind == "resume" or (not step.merged and bool(step.tasks)))

    def after_edit(self, run: RunRecorder, step: Step) -> None:
        self._mark(run, step, past_gate=bool(self._last and self._last.past_gate))

    def _mark(self, run: RunRecorder, step: Step, *, past_gate: bool) -> None:
        if run.parent is not None or run.blueprint.graph.kind != "state":
            return
        loop, recording = run.loop, run.recording
        with recording.lock:
            encode, large = recording.encoder.encode, run.state.large
            puts = loop.store.take_puts() if isinstance(loop.store, StoreOverlay) else []
            stored = tuple(map(encode, puts))
            done = steering.finished_writes(loop)
            finished = encode(done, large) if done else None
            if step.merged:
                triggers, others = steering.pending_work(loop, run.blueprint.keys)
                carried = encode(others, large) if others else None
                place = steering.place_of(loop)
                mark = Mark(step.index + 1, 0, triggers, carried, finished, stored, *place, past_gate)
            elif self._last and step.kind == "superstep":
                mark = self._last._replace(finished=finished, stored=stored, past_gate=past_gate)
            else:
                return
            self._last = mark._replace(values=len(recording.trace.values.entries))
            self._publisher.marks[step.index] = self._last
