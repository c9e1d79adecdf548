"""The player, or the reason why there is none."""

from functools import partial

import streamlit as st

from graphstep.rules.wording import counted
from graphstep.trace.trace import Trace
from graphstep.ui.debug import running
from graphstep.ui.debug.breakpoints import breakpoints_of, toggle_breakpoint
from graphstep.ui.debug.reloading import show_retry
from graphstep.ui.debug.tab import is_followed, reporting, show_refusal, start_step
from graphstep.ui.replay import ReplayEvent, show_replay
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import show_html, show_note, show_problem


def show_stage(run: RecentRun) -> None:
    trace = run.trace
    with st.container():
        show_refusal("page")
        if run.job and run.job.error:
            show_problem(run.job.error)
        if run.phase == "not-loaded" and not run.parent and run.subject.runnable:
            show_retry(run)
    if trace:
        _show_player(run, trace)
    elif not (run.job and run.job.error):
        show_html("empty", _waiting_for(run))
    with st.container():
        if run.description and (skipped := run.description.skipped):
            with st.expander(f"Loading skipped {counted(len(skipped), 'statement')}", type="compact"):
                show_note("\n".join(skipped))


def _waiting_for(run: RecentRun) -> str:
    if run.job:
        return "Loading…"
    if run.subject.kind == "database":
        return "Choose a thread to replay it."
    return "Waiting for your script to run a graph…"


def _show_player(run: RecentRun, trace: Trace) -> None:
    breakpoints = breakpoints_of(run.subject)
    nodes = {"before": sorted(breakpoints.before), "after": sorted(breakpoints.after)}
    at_end = not run.busy and (is_followed(run) or (trace.status == "failed" and start_step() is None))
    show_replay(
        trace,
        key="player",
        run_id=run.id,
        start_step=max(len(trace.steps) - 1, 0) if at_end else start_step(),
        follow=is_followed(run),
        breakpoints=nodes if run.subject.runnable else None,
        actions=("fork",) if run.subject.runnable and run.call and not run.busy else (),
        on_event=partial(_handle, run),
    )


@reporting("page")
def _handle(run: RecentRun, event: ReplayEvent) -> None:
    if event.kind == "fork" and event.step is not None:
        running.fork(run, event.step)
    elif event.node and event.when in ("before", "after"):
        toggle_breakpoint(run, event.when, event.node)
