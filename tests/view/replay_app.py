"""A Streamlit page around the player, for its browser tests."""

import operator
from dataclasses import replace
from typing import Annotated, TypedDict

import streamlit as st
from langgraph.graph import START, StateGraph

import graphstep
from graphstep.ui.replay import show_replay
from graphstep.ui.run_tables import show_run_tables

MARKUP = "<img src=x onerror='throw 1'>"


class State(TypedDict):
    log: Annotated[list[str], operator.add]


@st.cache_resource
def recorded():
    builder = StateGraph(State)
    names = ["one", "two", "three", MARKUP]
    builder.add_sequence(
        [(name, lambda state: {"log": [f"{len(state['log'])}"], MARKUP: 1}) for name in names]
    )
    return graphstep.record(builder.add_edge(START, "one"), {"log": []})


st.set_page_config(layout="wide")
state = st.session_state
breakpoints = state.setdefault("breakpoints", {"before": [], "after": []})
with st.sidebar:
    run_id = st.text_input("Run", "first")
    live = st.checkbox("Live")
    state.steps = state.get("steps", 2) + st.button("Grow")
    state.runs = state.get("runs", 0) + 1
    st.text(f"Script runs: {state.runs}")
    shifted = st.checkbox("Shift")

trace = recorded()
if live:
    trace = replace(trace, run=replace(trace.run, steps=trace.steps[: state.steps], status="running"))


def handle(event):
    if event.kind == "breakpoint":
        breakpoints[event.when].append(event.node)
    else:
        state.asked = f"Asked to {event.kind} at step {event.step}"


with st.container() if shifted else st.empty():
    show_replay(
        trace,
        key="player",
        run_id=f"{run_id} {live}",
        start_step=3 if run_id == "late" else None,
        follow=live,
        breakpoints=breakpoints,
        actions=("fork",),
        on_event=handle,
    )
if "asked" in state:
    st.sidebar.text(state.asked)
show_run_tables(trace, "tables")
