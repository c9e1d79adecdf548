"""This tab's breakpoints, which are kept for each graph and apply to its next runs."""

import dataclasses
from contextlib import suppress
from typing import Any

import streamlit as st

from graphstep.trace.topology import START
from graphstep.trace.trace import Trace
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import Subject
from graphstep.worker.messages import Breakpoints, Refused

_LISTS = {"before": "Pause before a node", "after": "Pause after a node", "keys": "Pause when a key changes"}


def breakpoints_of(subject: Subject) -> Breakpoints:
    kept: dict[Subject, Breakpoints] = st.session_state.setdefault("breakpoints", {})
    return kept.get(subject, Breakpoints())


def restore_breakpoints(run: RecentRun) -> None:
    """A reloaded tab starts a new session, and has only its run to remember them by."""
    st.session_state.setdefault("breakpoints", {}).setdefault(run.subject, run.breakpoints)


def count_breakpoints(subject: Subject) -> int:
    now = breakpoints_of(subject)
    return len(now.before) + len(now.after) + len(now.keys) + now.first_finding


def toggle_breakpoint(run: RecentRun, when: str, node: str) -> None:
    _change(run, **{when: getattr(breakpoints_of(run.subject), when) ^ {node}})


def show_breakpoints(run: RecentRun, trace: Trace) -> None:
    menu = st.popover(
        "Breakpoints", icon=":material/pause_circle:", size="medium", key="pauses", on_change="rerun"
    )
    if not menu.open:
        return
    now = breakpoints_of(run.subject)
    graphs = list(trace.graph.walk())
    nodes = [prefix + name for prefix, graph in graphs for name in graph.nodes if name != START]
    keys = [prefix + name for prefix, graph in graphs for name in graph.keys]
    with menu, st.container(width=300):
        for field, title in _LISTS.items():
            options = keys if field == "keys" else nodes
            st.session_state[f"pause-{field}"] = [each for each in options if each in getattr(now, field)]
            st.multiselect(
                title, options, key=f"pause-{field}", placeholder="None", on_change=_take, args=(run, field)
            )
        st.session_state["pause-first_finding"] = now.first_finding
        st.toggle(
            "Pause on each new finding",
            key="pause-first_finding",
            on_change=_take,
            args=(run, "first_finding"),
        )
        st.caption("You can also click a node in the graph. Then press Run.")


def _take(run: RecentRun, field: str) -> None:
    value = st.session_state[f"pause-{field}"]
    _change(run, **{field: frozenset(value) if field in _LISTS else value})


def _change(run: RecentRun, **fields: Any) -> None:
    changed = dataclasses.replace(breakpoints_of(run.subject), **fields)
    st.session_state["breakpoints"][run.subject] = run.breakpoints = changed
    run.untouched = False
    if run.job and run.job.alive:
        with suppress(Refused):  # it has just ended, and the next run gets them
            run.job.set_breakpoints(changed)
