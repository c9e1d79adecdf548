"""The line above the player: what is showing, how the run went, and what to do with it."""

import streamlit as st

from graphstep.rules.wording import counted
from graphstep.ui.debug.arrivals import SCRIPT, collect_arrivals
from graphstep.ui.debug.breakpoints import count_breakpoints, show_breakpoints
from graphstep.ui.debug.reloading import show_source_change
from graphstep.ui.debug.share import show_share
from graphstep.ui.debug.tab import sample_run, show
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import Html, Tone, badge, shortened, show_html, tag

_TONES: dict[str, Tone] = {
    "completed": "good",
    "failed": "bad",
    "not-loaded": "bad",
    "stopped": "wary",
    "paused": "wary",
    "interrupted": "wary",
    "loading": "busy",
    "running": "busy",
}


def status_of(run: RecentRun) -> str:
    trace = run.trace
    if run.phase == "finished" and trace:
        return trace.status
    return "not-run" if run.phase in ("ready", "finished") else run.phase


def show_header(run: RecentRun) -> None:
    with st.container(gap="xxsmall"):
        with st.container(key="header", horizontal=True, vertical_alignment="center", gap="xsmall"):
            show_html("heading", tag("h1", run.subject.title), *_badges(run))
            _show_way_across(run)
            if trace := run.trace:
                if run.subject.runnable:
                    show_breakpoints(run, trace)
                show_share(run, trace)
        if not show_source_change(run):  # in the summary's place, so that the player keeps its own
            show_html("summary", *_summary(run))


def _badges(run: RecentRun) -> list[Html]:
    if not run.job and not run.saved:
        return []
    status, trace = status_of(run), run.trace
    badges = [badge(status.replace("-", " "), _TONES.get(status, "plain"))]
    if trace and trace.findings:
        is_error = any(finding.severity == "error" for finding in trace.findings)
        badges.append(badge(counted(len(trace.findings), "finding"), "bad" if is_error else "wary"))
    elif status == "completed":
        badges.append(badge("no findings"))
    if count := count_breakpoints(run.subject):
        badges.append(badge(counted(count, "breakpoint"), "busy"))
    return badges


def _show_way_across(run: RecentRun) -> None:
    """One click to a fork's original, or to a sample's twin."""
    sample = run.subject.sample
    if run.parent:
        st.button(
            "Original run",
            icon=":material/undo:",
            size="medium",
            on_click=show,
            args=(run.parent, run.forked_at),
        )
    elif run.subject == SCRIPT and (newest := collect_arrivals()) and newest is not run:
        st.button("Newest run", icon=":material/fiber_new:", size="medium", on_click=show, args=(newest,))
    elif sample and (twin := sample.twin):
        label = "See it fixed" if twin.endswith("_fixed") else "See it broken"
        st.button(label, icon=":material/swap_horiz:", size="medium", on_click=lambda: show(sample_run(twin)))


def _summary(run: RecentRun) -> list[str]:
    if run.parent:
        return [f"This is {run.name}. The original is kept."]
    if sample := run.subject.sample:
        parts = sample.description.split("`")
        return [tag("code", part) if index % 2 else part for index, part in enumerate(parts)]
    if run.phase == "ready":
        return ["Nothing has run yet. Check the input, then press Run."]
    docstring = (run.description and run.description.summary) or ""
    return [run.detail or shortened(docstring.strip().partition("\n\n")[0], 400)]
