"""Run a lesson's graphs, and a learner's code, in the worker."""

from dataclasses import dataclass, field
from functools import lru_cache
from secrets import token_hex
from typing import Any

from graphstep.learn.facts import holds, look_up
from graphstep.learn.lessons import Check, Exercise, Lesson, LessonError
from graphstep.learn.spelling import read_value, spelled
from graphstep.trace.trace import Trace
from graphstep.worker.client import Job
from graphstep.worker.messages import Call, Refused, Source, SourceText

TIME_LIMIT = 8  # seconds, for a learner's code
_LESSON_TIME_LIMIT = 60
_MOST_ANSWERS = 5  # a learner's graph may ask for ever


@dataclass(frozen=True)
class Recorded:
    job: Job  # closed, and kept for `what_if`
    trace: Trace


@dataclass(frozen=True)
class Result:
    """How one check of an exercise went."""

    check: Check
    passed: bool
    real: str
    wanted: str


@dataclass(frozen=True)
class Attempt:
    """A learner's code, run."""

    recorded: Recorded | None  # None when there is no run to show
    problem: str | None  # why it did not load, or did not end by itself
    results: list[Result] = field(default_factory=list)
    id: str = field(default_factory=lambda: token_hex(6))

    @property
    def solved(self) -> bool:
        return bool(self.results) and all(result.passed for result in self.results)


def record_graph(lesson: Lesson, graph: str) -> Recorded:
    """A lesson's graph on its own input, recorded once for all visitors. Raises `LessonError`."""
    answer = spelled(lesson.resume[graph]) if graph in lesson.resume else None
    return _record(str(lesson.path(graph)), lesson.source(graph), answer)


@lru_cache(maxsize=128)
def _record(path: str, _source: str, answer: str | None) -> Recorded:
    job = _run(path, None, answer and read_value(answer), _LESSON_TIME_LIMIT)
    if job.error or not job.trace:
        raise LessonError(f"This part's graph did not run. {job.error}")
    return Recorded(job, job.trace)


def attempt(code: str, exercise: Exercise | None = None, answer: Any = None) -> Attempt:
    """Run code on its own `INPUT`, and then on the exercise's. `answer` is for its interrupts."""
    try:
        job = _run(SourceText(code), None, answer, TIME_LIMIT)
    except Refused as refusal:
        return Attempt(None, str(refusal))
    trace = job.trace
    recorded = Recorded(job, trace) if trace else None
    if job.error or trace is None:
        return Attempt(recorded, job.error)
    if trace.status == "not-run":
        return Attempt(recorded, 'The graph has nothing to run on. Add a line such as INPUT = {"key": 1}.')
    if exercise is None:
        return Attempt(recorded, None)
    first, *later = exercise.inputs
    checked = _run(SourceText(code), Call(first, follow_ups=tuple(later)), answer, TIME_LIMIT)
    if checked.error or not checked.trace:
        return Attempt(recorded, f"On the input that checks it: {checked.error}")
    return Attempt(recorded, None, [_result(check, checked.trace) for check in exercise.checks])


def _result(check: Check, trace: Trace) -> Result:
    real = look_up(check, trace)
    shown = spelled(sorted(real, key=str) if isinstance(real, set) else real)
    return Result(check, holds(check, trace), shown, spelled(read_value(check.expect)))


def _run(source: Source, call: Call | None, answer: Any, time_limit: float) -> Job:
    job = Job(source, time_limit=time_limit, quiet=True)
    try:
        job.run(call)
        job.wait()
        for _ in range(_MOST_ANSWERS):
            if answer is None or not job.interrupts:
                break
            job.answer({interrupt.id: answer for interrupt in job.interrupts})
            job.wait()
    finally:
        job.close()  # or it would count against the idle workers that the Debug page may keep
    return job
