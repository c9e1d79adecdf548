"""The Debug page: choose a graph, run it, and step through the run."""

import streamlit as st

from graphstep.ui.debug.header import show_header
from graphstep.ui.debug.held import show_held
from graphstep.ui.debug.inputs import show_inputs
from graphstep.ui.debug.picker import show_picker
from graphstep.ui.debug.stage import show_stage
from graphstep.ui.debug.tab import current_run
from graphstep.ui.debug.threads import show_threads
from graphstep.ui.debug.updates import let_the_player_paint, pulse, rerun_on_change
from graphstep.ui.run_tables import show_run_tables
from graphstep.ui.what_if import show_what_if

run = current_run()
shown = pulse(run)

# Before the sidebar, whose many widgets would hold up the player.
show_header(run)
show_stage(run)

with st.sidebar:
    show_picker(run)
    with st.container():
        show_threads(run)
        show_held(run)
    with st.container():
        show_inputs(run)

rerun_on_change(run, shown)

if (trace := run.trace) and not run.busy:
    show_what_if(run)
    let_the_player_paint(run)
    show_run_tables(trace, key="tables")
