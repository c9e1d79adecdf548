"""Start runs and forks from this tab."""

import dataclasses
from itertools import takewhile
from typing import Any

from graphstep.ui.access import has_token, tab_id
from graphstep.ui.debug.breakpoints import breakpoints_of
from graphstep.ui.debug.tab import follow, settle, show
from graphstep.ui.recorded import SAMPLE_TIME_LIMIT
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import sample_call
from graphstep.ui.visitor import my_runs
from graphstep.worker.client import Job
from graphstep.worker.messages import Breakpoints, Call, Refused

_CALLS_A_REAL_MODEL = "agents/real_model"  # named in its context


def may_set_context(run: RecentRun) -> bool:
    return has_token() or run.subject.key != _CALLS_A_REAL_MODEL


def start(shown: RecentRun, call: Call, *, paused: bool = False) -> None:
    """Run the graph of the run that is showing, on freshly loaded code."""
    subject = shown.subject
    if not has_token():
        if not subject.sample:
            raise Refused("Running your own code needs the token.")
        own = sample_call(subject.sample)
        context = call.context if may_set_context(shown) else own.context
        call = dataclasses.replace(call, config=own.config, context=context)
    job = _unused_job(shown, call) or Job(
        subject.source,
        call.config,
        call.context,
        time_limit=None if has_token() else SAMPLE_TIME_LIMIT,
        quiet=subject.kind == "sample",
    )
    breakpoints = breakpoints_of(subject)
    job.run(call, breakpoints, paused=paused)
    run = RecentRun(
        subject, job, call, untouched=not paused and breakpoints == Breakpoints(), breakpoints=breakpoints
    )
    if job is shown.job:
        my_runs().remove(shown)
    show(run)


def fork(parent: RecentRun, step: int) -> None:
    _fork(parent, step, parent, step)


def fork_again(old: RecentRun) -> None:
    """A fork's twin on freshly loaded code, with the edits that it began with."""
    trace, step = old.trace, old.forked_at
    if old.parent and (original := old.parent.trace) and trace and step is not None:
        taken_over = step + original.steps[step].merged  # a step that failed or paused is run again
        edits = takewhile(lambda each: each.is_edit, trace.steps[taken_over:])
        last = max((each.index for each in edits), default=None)
        _fork(old.parent if last is None else old, last or step, old.parent, step)


def _fork(source: RecentRun, step: int, parent: RecentRun, forked_at: int) -> None:
    if not source.job:
        raise Refused("Only a run made in the app can be forked.")
    breakpoints = breakpoints_of(source.subject)
    job = source.job.fork(step, breakpoints)
    run = RecentRun(
        source.subject,
        job,
        source.call,
        parent=parent,
        forked_at=forked_at,
        untouched=False,
        breakpoints=breakpoints,
    )
    settle(run)
    if job.phase == "not-loaded":
        raise Refused(job.error)
    show(run)


def can_follow_up(run: RecentRun) -> bool:
    trace = run.trace
    return bool(
        run.job and run.job.alive and run.phase == "finished" and trace and trace.status == "completed"
    )


def follow_up(run: RecentRun, input: Any) -> None:
    """Add a turn to a conversation. The call remembers it, so that running again repeats every turn."""
    if run.job and run.call:
        run.job.follow_up(input)
        run.call = dataclasses.replace(run.call, follow_ups=(*run.call.follow_ups, input))
        follow(run)


def _unused_job(shown: RecentRun, call: Call) -> Job | None:
    """The job that only drew the graph, which saves loading a heavy project twice."""
    job = shown.job
    is_free = job and job.phase == "ready" and job.alive and shown.tabs == {tab_id()}
    loaded_with = (shown.suggested.get("config"), shown.suggested.get("context"))
    is_current = (call.config, call.context) == loaded_with and not shown.changed_files()
    return job if is_free and is_current else None


def stop(run: RecentRun) -> None:
    run.untouched = False
    if run.job:
        run.job.stop()
