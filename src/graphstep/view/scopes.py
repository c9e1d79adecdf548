"""A trace's runs as one flat list, each of which can be stepped through."""

from dataclasses import dataclass, field

from graphstep.trace.finding import Finding
from graphstep.trace.run import Run, Step, Task
from graphstep.trace.topology import Graph
from graphstep.trace.trace import Trace


@dataclass(slots=True, eq=False)
class Scope:
    """The top-level run, a subgraph's, or the @task calls of one step as a run of their own."""

    index: int
    run: Run
    graph: Graph | None  # None for @task calls
    prefix: str = ""
    parent: "tuple[Scope, int, Task] | None" = None  # with the step and the task that ran it
    tasks: list[list[Task]] = field(default_factory=list)  # of each step, less the @task calls
    # For each step, its place in the order of all steps, and that of the last step inside it.
    spans: list[tuple[int, int]] = field(default_factory=list)
    inner: dict[int, list[int]] = field(default_factory=dict)  # scope indexes, by the id() of a task


def scopes_of(trace: Trace) -> list[Scope]:
    """Parents come first, and a run that grows only adds to the end."""
    scopes = [Scope(0, trace.run, trace.graph)]

    def enter(parent: tuple[Scope, int, Task], run: Run, graph: Graph | None, tick: int) -> int:
        outer, _, task = parent
        prefix = outer.prefix if graph is None else f"{outer.prefix}{task.node}/"
        scope = Scope(len(scopes), run, graph, prefix, parent)
        scopes.append(scope)
        outer.inner.setdefault(id(task), []).append(scope.index)
        return visit(scope, tick)

    def visit(scope: Scope, tick: int) -> int:
        for index, step in enumerate(scope.run.steps):
            start = tick = tick + 1
            tasks = [task for task in step.tasks if task.kind != "call"] or step.tasks
            scope.tasks.append(tasks)
            if len(tasks) < len(step.tasks):
                tick = enter((scope, index, tasks[0]), _calls_as_run(step), None, tick)
            for task in tasks:
                for run in task.runs:
                    tick = enter((scope, index, task), run, trace.graphs[run.graph], tick)
            scope.spans.append((start, tick))
        return tick

    visit(scopes[0], 0)
    return scopes


def position_of(finding: Finding, scopes: list[Scope]) -> tuple[int, int] | None:
    """The scope and the step of a finding: the deepest on its way down that the trace has."""
    scope = scopes[0]
    if finding.step is None or not scope.run.steps:
        return None
    index = min(finding.step, len(scope.run.steps) - 1)
    for task, run, inner_index in finding.within:
        tasks = scope.run.steps[index].tasks[task : task + 1]
        wanted = [inner for each in tasks for inner in each.runs[run : run + 1]]
        found = next((inner for inner in scopes if wanted and inner.run is wanted[0]), None)
        if found is None or inner_index >= len(found.run.steps):
            break
        scope, index = found, inner_index
    return scope.index, index


def _calls_as_run(step: Step) -> Run:
    calls = [task for task in step.tasks if task.kind == "call"]
    steps = [
        Step(index, "superstep", {}, {}, [call], merged=True, seconds=call.seconds)
        for index, call in enumerate(calls)
    ]
    return Run(0, steps, "completed")
