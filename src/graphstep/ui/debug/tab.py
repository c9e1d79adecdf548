"""Which run this tab shows. The address names it too, so a reload finds it again."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import streamlit as st

from graphstep.samples import sample, samples
from graphstep.ui.access import has_token, tab_id
from graphstep.ui.debug.arrivals import collect_arrivals
from graphstep.ui.debug.breakpoints import restore_breakpoints
from graphstep.ui.launch import LAUNCH
from graphstep.ui.opening import OPENING_ERRORS, open_subject
from graphstep.ui.recorded import DEFAULT_SAMPLE, start_sample
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import sample_call, sample_subject
from graphstep.ui.text import shortened, show_problem
from graphstep.ui.visitor import my_runs

Arguments = ParamSpec("Arguments")

_QUICK = 0.5  # seconds; a run that ends within this is painted once, and a slower one as it goes
_SAMPLE_WAIT = 10  # seconds; a sample opens recorded, even while the first worker is starting


def current_run() -> RecentRun:
    """The run that the address asks for, or else the one that this tab showed last."""
    arrived = collect_arrivals() if has_token() else None
    run: RecentRun | None = st.session_state.get("run")
    asked = st.query_params.to_dict()
    if run is None or asked not in ({}, st.session_state.get("address"), _address(run)):
        run = _asked_for(asked) or run or _first(arrived)
        step = asked.get("step", "")
        show(run, int(step) if step.isdecimal() and len(step) < 10 else None)
    elif arrived and run.subject == arrived.subject and not run.has_run:
        show(run := arrived)
    st.session_state["address"] = address = _address(run)
    if asked != address:
        st.query_params.from_dict(address)
    return run


def show(run: RecentRun, step: int | None = None) -> None:
    """Make this tab show a run, from a step."""
    if not my_runs().find(run.id):
        my_runs().add(run)
    run.tabs.add(tab_id())
    st.session_state["run"] = run
    st.session_state["start-step"] = step
    settle(run)


def start_step() -> int | None:
    step: int | None = st.session_state.get("start-step")
    return step


def follow(run: RecentRun) -> None:
    """Keep the player at the last step of a run that the visitor has just moved on."""
    run.untouched = False
    st.session_state["start-step"], st.session_state["followed"] = None, run.id
    settle(run)


def is_followed(run: RecentRun) -> bool:
    is_growing = run.saved is not None and run.saved.status == "running"
    is_live = (
        is_growing or run.phase == "running" or run.is_held or st.session_state.get("followed") == run.id
    )
    return is_live and start_step() is None


def settle(run: RecentRun, seconds: float = _QUICK) -> None:
    """Give a run that was just set going a moment to end."""
    if run.job:
        run.job.wait(seconds)


def sample_run(sample_id: str) -> RecentRun:
    """A sample's run on its own input. One that could still go on is not taken from another tab."""
    for run in my_runs().of(sample_subject(sample_id)):
        is_over = run.phase == "finished" and not (run.description and run.description.message_key)
        if run.call == sample_call(sample(sample_id)) and run.untouched and is_over:
            return run
    run = start_sample(sample_id)
    settle(run, _SAMPLE_WAIT)
    return run


def reporting(place: str) -> Callable[[Callable[Arguments, None]], Callable[Arguments, None]]:
    """Make a callback's refusals appear where the page calls `show_refusal(place)`."""

    def decorate(action: Callable[Arguments, None]) -> Callable[Arguments, None]:
        @wraps(action)
        def attempt(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            try:
                action(*args, **kwargs)
            except OPENING_ERRORS as error:
                st.session_state[f"refusal:{place}"] = str(error)

        return attempt

    return decorate


def show_refusal(place: str) -> None:
    # The container keeps its place when empty, so that the widgets after it keep their focus.
    with st.container():
        if message := st.session_state.pop(f"refusal:{place}", None):
            show_problem(message)


def _address(run: RecentRun) -> dict[str, str]:
    address = {"sample": run.subject.key} if run.subject.sample else {}
    step = {} if start_step() is None else {"step": str(start_step())}
    return address | step | {"run": run.id}


def _asked_for(asked: dict[str, str]) -> RecentRun | None:
    sample_id = asked.get("sample")
    run = my_runs().find(asked.get("run"))
    if run and sample_id in (None, run.subject.key):
        restore_breakpoints(run)
        return run
    if any(each.id == sample_id for each in samples()):
        return sample_run(asked["sample"])
    if sample_id:
        st.session_state["refusal:page"] = f'There is no sample called "{shortened(sample_id, 80)}".'
    return None


def _first(arrived: RecentRun | None) -> RecentRun:
    launched = LAUNCH.first_run if has_token() else None
    if launched and launched.tabs and not launched.has_run:  # another tab may run its job
        return open_subject(launched.subject, suggested=launched.suggested)
    if launched and launched.subject.sample:
        settle(launched, _SAMPLE_WAIT)
    return arrived or launched or sample_run(DEFAULT_SAMPLE)
