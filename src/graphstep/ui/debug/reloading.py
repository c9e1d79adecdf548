"""Load a graph again, after its source changed or it failed to load."""

import dataclasses
from functools import partial
from typing import Any

import streamlit as st

from graphstep.rules.wording import listing
from graphstep.ui.debug import running
from graphstep.ui.debug.form import Reader, show_config
from graphstep.ui.debug.tab import reporting, show
from graphstep.ui.opening import open_subject
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import show_html


def show_source_change(run: RecentRun) -> bool:
    """Offer to run again when the source has changed, and return whether it has."""
    changed = run.changed_files()
    if changed:
        with st.container(key="changed", horizontal=True, vertical_alignment="center", width="content"):
            show_html("section", f"{listing(path.name for path in changed)} changed since this was loaded.")
            st.button(_label(run), type="primary", size="small", on_click=_again, args=(run, _config_of(run)))
    return bool(changed)


def _label(run: RecentRun) -> str:
    if run.parent:
        return "Fork again"
    if (trace := run.trace) and any(step.is_edit for step in trace.steps):
        return "Run again, without the edits"
    return "Run again" if run.call else "Load again"


def show_retry(run: RecentRun) -> None:
    if run.changed_files():  # the banner offers the same
        return
    button = st.container()
    read_config: Reader = partial(_config_of, run)
    if run.subject.kind == "code" and not (run.job and "SyntaxError" in (run.job.error or "")):
        with st.expander("Config, for a factory that takes one", type="compact"):
            read_config = show_config(f"{run.id}-retry", _config_of(run))
    retry = reporting("page")(lambda: _again(run, read_config()))
    button.button("Try again", icon=":material/refresh:", on_click=retry)


def _config_of(run: RecentRun) -> dict[str, Any] | None:
    return run.call.config if run.call else run.suggested.get("config")


@reporting("page")
def _again(run: RecentRun, config: dict[str, Any] | None) -> None:
    if run.busy:  # on the old code, and about to be out of sight
        running.stop(run)
    if run.parent:
        running.fork_again(run)
    elif run.call:
        running.start(run, dataclasses.replace(run.call, config=config))
    else:
        show(open_subject(run.subject, suggested=run.suggested | ({"config": config} if config else {})))
