"""Paint the page again when a run moves on, a source file changes or a trace arrives."""

import time

import streamlit as st

from graphstep.ui.access import has_token
from graphstep.ui.debug.arrivals import arrival_sizes
from graphstep.ui.launch import LAUNCH
from graphstep.ui.runs import RecentRun

_BUSY_INTERVAL, _IDLE_INTERVAL = 0.2, 1.0  # seconds
_PAINTING = 0.2  # seconds


def pulse(run: RecentRun) -> object:
    """All that can change on the page without the visitor's doing. Take it before painting."""
    return run.job and run.job.version, run.changed_files(), has_token() and arrival_sizes()


def rerun_on_change(run: RecentRun, shown: object) -> None:
    painting = True

    def look() -> None:
        # Not while the page is being painted, or a fast run would never let it finish.
        if not painting and pulse(run) != shown:
            st.rerun()

    may_change = run.phase != "finished" or run.subject.kind == "code" or LAUNCH.traces_folder
    is_moving = run.busy or pulse(run) != shown
    with st.container(key="poll"):
        if may_change or is_moving:
            st.fragment(look, run_every=_BUSY_INTERVAL if is_moving else _IDLE_INTERVAL)()
    painting = False


def let_the_player_paint(run: RecentRun) -> None:
    """Hold back what is below the fold. The browser renders all that has arrived before it paints any."""
    if st.session_state.get("painted") != run.id:
        st.session_state["painted"] = run.id
        time.sleep(_PAINTING)
