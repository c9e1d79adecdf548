"""Visit a trace's runs, steps and tasks, subgraphs included."""

from collections.abc import Iterator
from dataclasses import dataclass

from graphstep.trace.run import Run, Step, Task
from graphstep.trace.topology import Code, Graph, Node
from graphstep.trace.trace import Trace


@dataclass(slots=True, eq=False)
class RunPlace:
    """A run, and where it is in the trace."""

    run: Run
    graph: Graph
    prefix: str = ""  # "outer/" for the run of a subgraph
    parent: "TaskPlace | None" = None
    index: int = 0  # among the parent task's runs


@dataclass(slots=True, eq=False)
class TaskPlace:
    """A task, and where it is in the trace."""

    scope: RunPlace
    step: Step
    task: Task
    index: int  # among the step's tasks

    @property
    def path(self) -> str:
        return self.scope.prefix + self.task.node

    @property
    def node(self) -> Node:
        name = self.task.node
        return self.scope.graph.nodes.get(name) or Node(name, Code(name))

    def address(self) -> tuple[int, tuple[tuple[int, int, int], ...]]:
        """The top-level step, and the way down from it, as in `Finding.within`."""
        parent = self.scope.parent
        if parent is None:
            return self.step.index, ()
        top, within = parent.address()
        return top, (*within, (parent.index, self.scope.index, self.step.index))


def top_run(trace: Trace) -> RunPlace:
    return RunPlace(trace.run, trace.graph)


def runs_inside(trace: Trace, place: TaskPlace) -> Iterator[RunPlace]:
    for index, run in enumerate(place.task.runs):
        yield RunPlace(run, trace.graphs[run.graph], f"{place.path}/", place, index)


def walk_tasks(trace: Trace, scope: RunPlace | None = None) -> Iterator[TaskPlace]:
    """Every task in the order in which it finished: a subgraph's before the task that ran it."""
    scope = scope or top_run(trace)
    for step in scope.run.steps:
        for index, task in enumerate(step.tasks):
            place = TaskPlace(scope, step, task, index)
            if task.runs:
                for inner in runs_inside(trace, place):
                    yield from walk_tasks(trace, inner)
            yield place
