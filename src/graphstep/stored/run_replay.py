"""Turn one graph's chain of checkpoints into steps."""

from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

from graphstep.stored.checkpoints import Checkpoint, StoredTask
from graphstep.stored.decoder import Ref
from graphstep.stored.ending import set_ending
from graphstep.stored.graphs import Subject
from graphstep.stored.states import States
from graphstep.stored.tasks import failure_from, refused_route, task_from
from graphstep.trace.channels import ERROR, HANDLED, INTERRUPT, RESUME, is_key
from graphstep.trace.run import Run, State, Step, Task, Write
from graphstep.trace.topology import END, ROOT, START
from graphstep.trace.values import ValueId

if TYPE_CHECKING:
    from graphstep.stored.replay import ThreadReplay


class RunReplay:
    def __init__(self, thread: "ThreadReplay", subject: Subject, checkpoints: list[Checkpoint]) -> None:
        self.thread, self.subject, self.checkpoints = thread, subject, checkpoints
        self.decoder, self.values = thread.decoder, thread.decoder.values
        self.run = Run(subject.index)
        self.states = States(subject, thread.decoder.encoder)
        self.state = self.states.at(checkpoints[0], [])

    def add_steps(self) -> None:
        first, note_gap = self.checkpoints[0], self.decoder.encoder.note_gap
        if first.link.source != "input":
            self._add_step("resume", [], self.state)
            if first.link.source == "loop":
                note_gap("The steps before the first stored checkpoint are missing.")
        for start, end in pairwise(self.checkpoints):
            self._add_entry(start)
            if end.link.source == "loop":
                self._add_superstep(start, end)
                continue
            self._add_attempt(start, only_if_halted=True)
            if (state := self.states.at(end, [])) != self.state or end.link.source == "update":
                self._add_edit(state)
        self._add_entry(self.checkpoints[-1])
        tasks = self._add_attempt(self.checkpoints[-1], only_if_halted=False)
        set_ending(self.run, self.checkpoints[-1], tasks, self.subject)

    def _add_entry(self, start: Checkpoint) -> None:
        """An @entrypoint has no START node to take its input."""
        if self.subject.graph.kind == "functional" and start.link.source == "input":
            self._add_step(
                "input", [Task(START, outcome="done", returned=start.channels.get(START))], self.state
            )
        elif self.subject.graph.kind == "pregel" and start.link.source == "input":
            self._add_step("input", [], self.state)

    def _add_superstep(self, start: Checkpoint, end: Checkpoint) -> None:
        own = self.thread.first_child[start.link.namespace, start.link.id] == end.link.id
        if not own or end.link.step > start.link.step + 1 or not any(task.writes for task in start.tasks):
            self.decoder.encoder.note_gap(
                "Some steps' writes are not stored, so they show only as a change of state."
            )
            self._add_step("resume", [], self.states.at(end, None))
            return
        if any(task.written(INTERRUPT) is not None for task in start.tasks):
            self._add_pause(start)
        # LangGraph stores a join's live set, which can make its node look due a step early.
        tasks = [self._task(start, stored, merged=True) for stored in start.tasks if stored.writes]
        if edits := tuple(Write(key, value) for key, value in start.command if is_key(key)):
            tasks.insert(0, Task(START, outcome="done", writes=edits))
        kind: Any = "input" if [task.node for task in start.tasks] == [START] else "superstep"
        step = self._add_step(kind, tasks, self.states.at(end, tasks))
        step.seconds = max((end.time - start.time).total_seconds(), 0.0) if step.index else 0.0
        self._add_chunks(step)

    def _add_pause(self, start: Checkpoint) -> None:
        """The step as it was when it was interrupted, and the answer that let it go on."""
        paused = [
            Task(task.node, task.kind, "interrupted", task.payload, interrupts=self.values.items(pauses))
            for task in start.tasks
            if (pauses := task.written(INTERRUPT)) is not None
        ]
        self._add_step("superstep", paused, self.state, merged=False)
        answers = [value for task in start.tasks if (value := task.written(RESUME)) is not None]
        given = [Ref(answer) for value in answers for answer in self.values.items(value)]
        fields = {"resume": given[0] if len(given) == 1 else given}
        command = self.decoder.container("object", "langgraph.types.Command", fields) if given else None
        self._add_step("resume", [Task(START, outcome="done", returned=command)], self.state)

    def _add_edit(self, state: State) -> None:
        """`update_state`, of which the thread keeps only the result for sure."""
        changed = {key: value for key, value in state.items() if self.state.get(key) != value}
        writes = tuple(Write(key, value, overwrite=True) for key, value in changed.items())
        task = Task(START, outcome="done", returned=self.decoder.mapping(changed), writes=writes)
        self._add_step("resume", [task], state)

    def _add_attempt(self, start: Checkpoint, *, only_if_halted: bool) -> list[Task]:
        """The tasks that started from a checkpoint and were never merged."""
        halted = any(name in (ERROR, INTERRUPT) for task in start.tasks for name, _ in task.writes)
        went_on = (start.link.namespace, start.link.id) in self.thread.first_child
        if went_on or (only_if_halted and not halted):
            return []
        tasks = [self._task(start, stored, merged=False) for stored in start.tasks]
        if any(task.outcome != "pending" or task.runs for task in tasks):
            self._add_step(
                "input" if tasks[0].node == START else "superstep", tasks, self.state, merged=False
            )
        return tasks

    def result(self) -> ValueId | None:
        if self.run.status not in ("completed", "interrupted"):
            return None
        if self.subject.graph.kind == "functional" and self.run.status == "completed":
            return self.checkpoints[-1].channels.get(END)
        shown = {key: self.state[key] for key in self.subject.graph.output_keys if key in self.state}
        tasks = self.run.steps[-1].tasks if self.run.steps and self.run.status == "interrupted" else []
        if pauses := [Ref(pause) for task in tasks for pause in task.interrupts]:
            shown[INTERRUPT] = self.decoder.add(pauses)
        return self._chunk(shown)

    def _task(self, start: Checkpoint, stored: StoredTask, *, merged: bool) -> Task:
        runs = self.thread.inner_runs(start, stored, self.subject)
        task = task_from(stored, start, self.subject, self.decoder)
        task.runs = runs
        if (error := stored.written(ERROR)) is not None:
            failure = failure_from(str(self.values.scalar(error)), task, self.subject.graph)
            if merged and stored.written(HANDLED) is None:
                task.retries = (failure,)
            elif failure.type != "CancelledError":  # by a sibling's failure
                task.outcome, task.failure = "failed", failure
                task.routes = refused_route(failure, self.subject.graph.nodes.get(task.node))
        elif not merged and not stored.returned and (pauses := stored.written(INTERRUPT)) is not None:
            task.outcome, task.interrupts = "interrupted", self.values.items(pauses)
        if task.outcome == "done" and runs and runs[-1].status == "stopped":
            runs[-1].status, runs[-1].pending = "completed", []  # it left by a Command to its parent
        return task

    def _add_step(
        self,
        kind: Literal["input", "resume", "superstep"],
        tasks: list[Task],
        state: State,
        *,
        merged: bool = True,
    ) -> Step:
        step = Step(len(self.run.steps), kind, self.state, state, tasks, merged=merged)
        self.run.steps.append(step)
        self.state = state
        return step

    def _add_chunks(self, step: Step) -> None:
        """What the two stream modes emitted, as far as the writes tell."""
        if any(write.accepted for task in step.tasks for write in task.writes):
            step.values = (self._chunk(step.state),)
        nothing = self.values.add_scalar(None)
        step.updates = tuple(
            self.decoder.mapping({task.node: nothing if task.returned is None else task.returned})
            for task in step.tasks
            if task.node != START and task.outcome == "done"
        )

    def _chunk(self, state: State) -> ValueId:
        return state[ROOT] if list(state) == [ROOT] else self.decoder.mapping(state)
