"""Where an unfinished run stands, and what a paused one was given to go on."""

import re

from graphstep.trace.flow import successors
from graphstep.trace.run import Step
from graphstep.trace.values import ValueId, Values
from graphstep.view.scopes import Scope

_INTERRUPT_ID = re.compile("[0-9a-f]{32}")


def furthest(scopes: list[Scope]) -> tuple[int, int]:
    """The scope and the step that the run has got to: inside a subgraph, while that is under way."""
    scope = scopes[0]
    while scope.tasks:
        inner = (scopes[index] for task in scope.tasks[-1] for index in scope.inner.get(id(task), ()))
        unfinished = next((each for each in inner if each.run.status == "running" and each.tasks), None)
        if unfinished is None:
            break
        scope = unfinished
    return scope.index, max(len(scope.tasks) - 1, 0)


def due_next(scope: Scope) -> list[str]:
    """A run that is under way has not said which nodes are next, but its last step's edges do."""
    run, graph = scope.run, scope.graph
    if run.pending or run.status != "running" or not (graph and run.steps and run.steps[-1].merged):
        return list(dict.fromkeys(run.pending))
    tasks = run.steps[-1].tasks if run.steps[-1].kind != "resume" else []
    return list(
        dict.fromkeys(name for task in tasks for name in successors(graph, task) if name in graph.nodes)
    )


def answers_in(values: Values, step: Step) -> list[ValueId]:
    """What a resuming step's Command answered, without the ids of the interrupts."""
    command = step.tasks[0].returned if step.kind == "resume" and step.tasks else None
    resume = None if command is None else values.fields(command).get("resume")
    if resume is None or values.entries[resume][1] == "NoneType":
        return []
    by_id = values.fields(resume)
    return list(by_id.values()) if by_id and all(map(_INTERRUPT_ID.fullmatch, by_id)) else [resume]
