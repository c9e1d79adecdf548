"""The player, or the reason why there is none."""

import streamlit as st

from graphstep.rules.wording import counted, listing
from graphstep.trace.trace import Trace
from graphstep.ui.debug import running
from graphstep.ui.debug.breakpoints import breakpoints_of, toggle_breakpoint
from graphstep.ui.debug.tab import is_followed, reporting, show, show_refusal, start_step
from graphstep.ui.opening import open_subject
from graphstep.ui.replay import ReplayEvent, show_replay
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import show_html, show_note, show_problem


def show_stage(run: RecentRun) -> None:
    trace = run.trace
    with st.container():
        show_refusal("page")
        _show_source_change(run)
        if run.job and run.job.error:
            show_problem(run.job.error)
        if run.phase == "not-loaded" and not run.parent and run.subject.runnable:
            st.button("Try again", icon=":material/refresh:", on_click=_again, args=(run,))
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


def _show_source_change(run: RecentRun) -> None:
    if run.job and run.subject.kind == "code" and (changed := run.job.changed_files()):
        with st.container(key="changed", horizontal=True, vertical_alignment="center"):
            show_html("section", f"{listing(path.name for path in changed)} changed since this was loaded.")
            label = "Run again" if run.call else "Load again"
            st.button(label, type="primary", size="medium", on_click=_again, args=(run,))


@reporting("page")
def _again(run: RecentRun) -> None:
    if run.call:
        running.start(run, run.call)
    else:
        show(open_subject(run.subject, suggested=run.suggested))


def _show_player(run: RecentRun, trace: Trace) -> None:
    breakpoints = breakpoints_of(run.subject)
    nodes = {"before": sorted(breakpoints.before), "after": sorted(breakpoints.after)}
    at_rest = is_followed(run) and not run.busy
    event = show_replay(
        trace,
        key="player",
        run_id=run.id,
        start_step=len(trace.steps) - 1 if at_rest else start_step(),
        follow=is_followed(run),
        breakpoints=nodes if run.subject.runnable else None,
        actions=("fork",) if run.subject.runnable and run.call and not run.busy else (),
    )
    if event:
        _handle(run, event)
        st.rerun()


@reporting("page")
def _handle(run: RecentRun, event: ReplayEvent) -> None:
    if event.kind == "fork" and event.step is not None:
        running.fork(run, event.step)
    elif event.node and event.when in ("before", "after"):
        toggle_breakpoint(run, event.when, event.node)
