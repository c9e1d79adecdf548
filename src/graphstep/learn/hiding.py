"""Keep an answer out of sight, by cutting the run short before it is sent to the browser."""

from collections.abc import Container
from dataclasses import dataclass, replace

from graphstep.learn.lessons import Lesson
from graphstep.trace.trace import Trace


@dataclass(frozen=True)
class Curtain:
    step: int | None = None  # the first that is hidden
    routes: bool = False  # also hide where the last step that is shown goes next
    findings: bool = False


def curtain(lesson: Lesson, index: int, graph: str, revealed: Container[int]) -> Curtain:
    """What a part hides of a graph: the answer to its own question, and to those of later parts."""
    here = lesson.parts[index]
    hidden = [
        part.question
        for place, part in enumerate(lesson.parts[index:], index)
        if part.question and place not in revealed and part.question.about != "fault" and graph in part.graphs
    ]
    step = min((question.step for question in hidden), default=None)
    routes = any(question.step == step and question.about == "nodes" for question in hidden)
    return Curtain(step, routes, not here.findings or (here.question is not None and index not in revealed))


def behind(curtain: Curtain, trace: Trace) -> Trace:
    if curtain.step is None:
        return replace(trace, findings=[]) if curtain.findings else trace
    steps = trace.steps[: curtain.step]
    if curtain.routes and steps:
        steps[-1] = replace(steps[-1], tasks=[replace(task, routes=()) for task in steps[-1].tasks])
    # Of all the statuses, this one makes the player say nothing about how the run ends.
    run = replace(trace.run, steps=steps, status="completed", failure=None, pending=[])
    return replace(trace, run=run, result=None, findings=[], gaps=[])
