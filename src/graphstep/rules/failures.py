"""Find where a failed run's exception began: the loud rules share this."""

from collections.abc import Iterator
from dataclasses import dataclass

from graphstep.rules.evidence import Evidence
from graphstep.trace.flow import successors
from graphstep.trace.run import Failure, State
from graphstep.trace.topology import START, Code, Location
from graphstep.trace.walk import RunPlace, TaskPlace, runs_inside, top_run


@dataclass(slots=True)
class Crash:
    scope: RunPlace
    failure: Failure
    place: TaskPlace | None  # the task that raised; None when LangGraph did, between tasks

    @property
    def last_tasks(self) -> list[TaskPlace]:
        steps = self.scope.run.steps[-1:]
        return [TaskPlace(self.scope, step, task, i) for step in steps for i, task in enumerate(step.tasks)]

    @property
    def code(self) -> Code | None:
        """The node or router that was running, or whose input could not be built."""
        if self.place is None:
            node = self.scope.graph.nodes.get(self.next_node or START)
            return node.code if node else None
        router = self.failure.router
        return self.place.node.code if router is None else self.place.node.routers[router].code

    @property
    def next_node(self) -> str | None:
        graph = self.scope.graph
        return next((name for place in self.last_tasks for name in successors(graph, place.task)), None)

    @property
    def given(self) -> State:
        steps = self.scope.run.steps
        if self.place is None:
            return steps[-1].state if steps else {}
        written = {write.key: write.value for write in self.place.task.writes if write.accepted}
        return self.place.step.before | written

    @property
    def at(self) -> Location | None:
        code = self.code
        return self.failure.frames[-1].at if self.failure.frames else code.at if code else None

    @property
    def exception(self) -> str:
        lines = [line.strip() for line in self.failure.message.splitlines()]
        text = " ".join(line for line in lines[:3] if not line.startswith("For "))
        return f"{self.failure.type}: {text[:300]}" if text else self.failure.type


def crashes(run: Evidence) -> Iterator[Crash]:
    """The exceptions that ended the run, each where it was raised. One that was caught or retried is none."""
    return _crashes_in(run, top_run(run.trace))


def _crashes_in(run: Evidence, scope: RunPlace) -> Iterator[Crash]:
    if scope.run.status != "failed" or scope.run.failure is None:
        return
    whole = Crash(scope, scope.run.failure, None)
    failed = [(place, place.task.failure) for place in whole.last_tasks if place.task.failure]
    from_calls = {(failure.type, failure.message) for place, failure in failed if place.task.kind == "call"}
    if whole.failure.origin in ("limit", "merge", "input") or not failed:
        yield whole
        return
    for place, failure in failed:
        is_call, cause = place.task.kind == "call", (failure.type, failure.message)
        if is_call != (cause in from_calls) or (is_call and failure.type != whole.failure.type):
            continue  # passed on from a @task, or caught by its caller
        inner = [found for found in runs_inside(run.trace, place) if found.run.failure][-1:]
        if inner and inner[0].run.failure and inner[0].run.failure.type == failure.type:
            yield from _crashes_in(run, inner[0])
        else:
            yield Crash(scope, failure, place)
