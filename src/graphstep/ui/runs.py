"""A run in the app, and a bounded list of them. `graphstep.ui.visitor` has each visitor's list."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any
from weakref import WeakSet

from graphstep.trace.trace import Trace
from graphstep.ui.subjects import Subject
from graphstep.worker.client import Job
from graphstep.worker.messages import Breakpoints, Call, Description, Phase

RUNS_PER_GRAPH = 20
RUNS_PER_VISITOR = 50

_jobs: "WeakSet[Job]" = WeakSet()


@dataclass(eq=False)
class RecentRun:
    """A graph that was opened, and its run if it had one."""

    subject: Subject
    job: Job | None = None  # None for a trace file
    call: Call | None = None  # None when it was only opened, or ran elsewhere
    saved: Trace | None = None  # the trace, when there is no job
    suggested: dict[str, Any] = field(default_factory=dict)  # the command line's config and context
    parent: "RecentRun | None" = None  # the run that this one is a fork of
    forked_at: int | None = None  # the parent's step
    detail: str = ""  # tells it from the other runs of its graph, where the input does not
    untouched: bool = True  # nobody paused, answered, edited or stopped it
    breakpoints: Breakpoints = field(default_factory=Breakpoints)  # for a tab that is reloaded
    number: int = 0  # among the runs of its graph; 0 until it is listed
    id: str = field(default_factory=lambda: token_hex(6))
    started: datetime = field(default_factory=datetime.now)
    tabs: set[str] = field(default_factory=set)  # those that have shown it

    def __post_init__(self) -> None:
        if self.job:
            _jobs.add(self.job)

    @property
    def trace(self) -> Trace | None:
        """None while the graph is loading, and when it did not load."""
        return self.job.trace if self.job else self.saved

    @property
    def phase(self) -> Phase:
        return self.job.phase if self.job else "finished"

    @property
    def busy(self) -> bool:
        return self.job is not None and self.job.busy

    @property
    def is_held(self) -> bool:
        return self.phase in ("paused", "interrupted")

    @property
    def description(self) -> Description | None:
        return self.job.description if self.job else None

    def changed_files(self) -> list[Path]:
        """The user's files that have changed since this run loaded them."""
        return self.job.changed_files() if self.job and self.subject.kind == "code" else []

    @property
    def has_run(self) -> bool:
        """False for a graph that was only opened."""
        return self.call is not None or self.saved is not None or bool(self.detail)

    @property
    def name(self) -> str:
        """Such as "run 3, a fork of run 1 at step 2"."""
        fork = f", a fork of run {self.parent.number} at step {self.forked_at}" if self.parent else ""
        return (self.detail or f"run {self.number}") + fork

    @property
    def label(self) -> str:
        """The graph and the run, for a list. It holds the user's text, so never show it as Markdown."""
        return f"{self.subject.title} · {self.name}"


class RunList:
    """The newest runs, a few for each graph. A tab that shows a dropped run still has it."""

    def __init__(self) -> None:
        self._runs: list[RecentRun] = []  # newest first; replaced, never changed, so reading needs no lock
        self._numbers: dict[Subject, int] = {}
        self._lock = threading.Lock()

    def all(self) -> list[RecentRun]:
        return self._runs

    def of(self, subject: Subject) -> list[RecentRun]:
        return [run for run in self._runs if run.subject == subject]

    def find(self, run_id: str | None) -> RecentRun | None:
        return next((run for run in self._runs if run.id == run_id), None)

    def remove(self, run: RecentRun) -> None:
        with self._lock:
            self._runs = [each for each in self._runs if each is not run]

    def add(self, run: RecentRun) -> RecentRun:
        with self._lock:
            if run.has_run and not run.number:
                run.number = self._numbers[run.subject] = self._numbers.get(run.subject, 0) + 1
            seen: Counter[Subject] = Counter()
            kept: list[RecentRun] = []
            for each in [run, *(other for other in self._runs if other is not run)]:
                seen[each.subject] += 1
                if seen[each.subject] <= RUNS_PER_GRAPH:
                    kept.append(each)
            # Browsing the samples must not push out the user's own runs.
            older = kept[:0:-1]
            surplus = sorted(older, key=lambda each: each.subject.kind != "sample")[: -RUNS_PER_VISITOR + 1]
            self._runs = [each for each in kept if each not in surplus]
            self._numbers = {each.subject: self._numbers.get(each.subject, 0) for each in self._runs}
        return run


def close_all_jobs() -> None:
    for job in list(_jobs):
        job.close()
