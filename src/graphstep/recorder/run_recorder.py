"""Record one graph's run, step by step, from the events of its loop."""

from collections.abc import Iterable
from operator import attrgetter
from time import perf_counter
from typing import Any, Literal

from langgraph.errors import GraphBubbleUp, GraphInterrupt

from graphstep.recorder.blueprint import Blueprint
from graphstep.recorder.live_state import LiveState
from graphstep.recorder.recording import Recording, guarded
from graphstep.recorder.snapshot import Snapshot
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.suspects import blame
from graphstep.recorder.task_recorder import TaskRecorder
from graphstep.recorder.writes import Writes, take_writes
from graphstep.trace.channels import INTERRUPT
from graphstep.trace.run import Failure, Mutation, Run, Step, Task, Write
from graphstep.trace.topology import START, Code


class RunRecorder:
    def __init__(self, recording: Recording, blueprint: Blueprint, parent: TaskRecorder | None) -> None:
        self.recording, self.blueprint, self.parent = recording, blueprint, parent
        self.loop: Any = None  # LangGraph's, while the run is under way
        self.step: Step | None = None  # the one in progress
        self.tasks: dict[str, TaskRecorder] = {}  # by LangGraph's task id
        self.parallel = False
        self.unswept = False
        self._step_started = 0.0
        with recording.lock:
            if parent is None:
                self.run = recording.trace.run
                self.run.status, self.run.failure, self.run.pending = "running", None, []
                recording.top = self
            else:
                self.run = Run(recording.register(blueprint))
                parent.task.runs += (self.run,)
            if parent is None or parent.facts.may_mutate:  # the caller's code has been running
                recording.encoder.epoch += 1
            keys = [name for name, plan in blueprint.keys.items() if plan.key.channel != "managed"]
            self.state: LiveState = LiveState(recording.encoder, keys, parent.state.large if parent else [])

    @guarded
    def loaded(self, channels: Any, config: dict[str, Any], context: Any) -> None:
        """The thread's saved state, if any, is in the channels, and the input is not yet."""
        self.state.commit(channels, {})
        if self.parent is None:
            trace, encode = self.recording.trace, self.recording.encoder.encode
            trace.config = encode(config) if config else None
            trace.context = None if context is None else encode(context)

    def open_step(self, kind: Literal["input", "resume", "superstep"] = "superstep") -> Step:
        if self.step is None:
            self.step = Step(len(self.run.steps), kind, self.state.ids, self.state.ids)
            self._step_started = perf_counter()
        return self.step

    @guarded
    def input_applied(self, given: Any, writes: Writes, kind: Literal["input", "resume"]) -> None:
        """For a run whose input does not go through a START node."""
        self.open_step(kind).kind = kind
        recorder = self.add_task("", Task(START, outcome="done"), given, list(writes))
        take_writes(recorder, given, recorder.engine_writes)

    def add_task(self, task_id: str, task: Task, given: Any, writes: Writes) -> TaskRecorder:
        step = self.step or self.open_step()
        facts = self.blueprint.facts.get(task.node) if task.kind != "call" else None
        if task.node == START and step.kind == "superstep":
            step.kind = "input"
        elif task.node != START and (task.kind != "node" or self.blueprint.graph.kind != "state"):
            task.payload = self.recording.encoder.encode(given, self.state.large)
        recorder = self.tasks[task_id] = TaskRecorder(
            self, task, given, facts or Facts(Code(task.node)), writes
        )
        self.parallel = len(self.tasks) > 1
        step.tasks.append(task)
        return recorder

    def note_chunk(self, mode: str, chunk: Any, task: TaskRecorder | None = None) -> None:
        step, state = self.step or self.open_step(), self.state
        if task is not None:
            task.refresh()
        value = state.encoder.encode(chunk, state.large, task.written if task else state.snapshots.values())
        if mode == "values":
            step.values += (value,)
        else:
            step.updates += (value,)

    # The two commonest chunks are made of ids that the table has already, at a fraction of the cost.

    def note_state_chunk(self) -> None:
        self.open_step().values += (self.state.encoder.values.add_fields(self.state.ids.items()),)

    def note_plain_update(self, task: TaskRecorder) -> None:
        task.refresh()
        add_fields = self.state.encoder.values.add_fields
        update = add_fields(
            [(write.key, held.id) for write, held in zip(task.task.writes, task.written, strict=True)]
        )
        self.open_step().updates += (add_fields([(task.task.node, update)]),)

    @guarded
    def sweep_and_blame(self) -> None:
        self.unswept = False
        self.recording.encoder.epoch += 1
        tasks = [recorder.task for recorder in self.tasks.values()]
        for change in self.state.sweep():
            blame(change, tasks, self.blueprint)

    def merge(self, channels: Any) -> None:
        """LangGraph has applied the step's writes."""
        state = self.state
        if self.parallel:
            self.tasks = dict(sorted(self.tasks.items(), key=lambda pair: pair[1].order))
        if self.blueprint.risky_reducers:
            self._sweep_after_reducers()
        written: dict[str, list[Snapshot]] = {}
        for recorder in self.tasks.values():
            recorder.refresh()
            for write, snapshot in zip(recorder.task.writes, recorder.written, strict=False):
                written.setdefault(write.key, []).append(snapshot)
        before = state.ids
        state.commit(channels, written)
        for key in written:
            if (check := self.blueprint.keys[key].check_merged) and (merged := state.snapshots.get(key)):
                added = state.encoder.values.appended(before[key], merged.id) if key in before else None
                part = (
                    merged.items[len(merged.items) - len(added) :]
                    if merged.items and added is not None and type(merged.value) is list
                    else merged.value
                )
                self._writes_to(key)[-1][1].mismatch = check.mismatch(part)

    def _writes_to(self, *keys: str) -> list[tuple[Task, Write]]:
        tasks = (recorder.task for recorder in self.tasks.values())
        return [
            (task, write) for task in tasks for write in task.writes if write.key in keys and write.accepted
        ]

    def _sweep_after_reducers(self) -> None:
        if reduced := self._writes_to(*self.blueprint.risky_reducers):
            self.recording.encoder.epoch += 1
            for key, before, after in self.state.sweep():
                task = next((task for task, write in reduced if write.key == key), reduced[0][0])
                task.mutations += (Mutation(key, "reducer", before, after, True),)

    def close_step(self, *, merged: bool) -> Step | None:
        step, self.step = self.step, None
        if step is not None:
            if self.parallel:
                step.tasks = [
                    recorder.task for recorder in sorted(self.tasks.values(), key=attrgetter("order"))
                ]
            step.state, step.merged, step.seconds = (
                self.state.ids,
                merged,
                perf_counter() - self._step_started,
            )
            self.run.steps.append(step)
        for recorder in self.tasks.values():
            recorder.error = None  # its traceback leads back here, and would keep the whole loop alive
        self.tasks, self.parallel = {}, False
        return step

    @guarded
    def ending(self, error: BaseException | None, loop_status: str, pending: Iterable[str]) -> None:
        run = self.run
        if self.step is not None:
            self.sweep_and_blame()
        else:
            self._sweep_last()
        if isinstance(error, GraphInterrupt):
            run.status = "interrupted"
        elif isinstance(error, Exception | SystemExit) and not isinstance(error, GraphBubbleUp):
            run.status, run.failure = "failed", self._failure(error)
        elif loop_status == "out_of_steps":
            steps = len(run.steps) - 1
            run.status = "failed"
            run.failure = Failure(
                "GraphRecursionError", f"Stopped at the limit of {steps:,} steps.", origin="limit"
            )
        else:
            cut_short = loop_status == "draining" or not isinstance(error, GraphBubbleUp | None)
            run.status = "stopped" if cut_short else "completed"
        if run.status != "completed":
            run.pending = list(pending)

    def _sweep_last(self) -> None:
        """Sweeps are skipped after code whose source shows no change. Say so if that ever missed one."""
        self.recording.encoder.epoch += self.parent is None
        for change in self.state.sweep():
            if self.recording.encoder.values.kind(change.after) != "instance":
                self.recording.encoder.note_gap(
                    f"{change.key} was changed in place from outside the graph's nodes."
                )

    def _failure(self, error: BaseException) -> Failure:
        for recorder in self.tasks.values():
            if recorder.error is error and recorder.task.failure:
                return recorder.task.failure
        failure = self.recording.failure(error)
        finished = all(recorder.task.outcome != "pending" for recorder in self.tasks.values())
        failure.origin = "input" if not self.tasks else "merge" if finished else "node"
        return failure

    def note_result(self, output: Any, interrupts: Iterable[Any]) -> None:
        if pauses := list(interrupts):
            output = {**(output if isinstance(output, dict) else {}), INTERRUPT: pauses}
        fresh = self.state.snapshots.values()
        self.recording.trace.result = self.recording.encoder.encode(output, (), fresh)
