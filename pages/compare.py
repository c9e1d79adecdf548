"""The Compare page: two runs side by side, opened where they diverge."""

import streamlit as st

from graphstep.ui.compare import choose_runs, show_comparison
from graphstep.ui.text import show_note

with st.sidebar:
    left, right = choose_runs()
    show_note("Runs, forks and trace files from the Debug page are listed first, then the samples.")

show_comparison(left, right)
