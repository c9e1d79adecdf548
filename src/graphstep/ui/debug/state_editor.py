"""Edit one key of a paused run's state, and see what that would do before it is done."""

from collections.abc import Callable

import streamlit as st

from graphstep.documents import DocumentError, parse_json
from graphstep.trace.topology import Key
from graphstep.ui.debug.tab import reporting
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import json_text, shortened, show_html, show_note, show_problem
from graphstep.worker.client import Job
from graphstep.worker.messages import Edit, Pause, Refused

_REPLACE, _REDUCE = "Replace", "Use the reducer"
_LONGEST_PREVIEW = 4_000


def show_state_editor(run: RecentRun, job: Job, pause: Pause) -> Callable[[], list[Edit]]:
    """Returns a reader of the edit that is typed and not yet applied."""
    keys = _keys(run, pause)
    names = list(dict.fromkeys([*pause.state, *keys]))
    if not names:
        return list
    with st.expander("Edit the state", expanded=pause.reason == "fork", type="compact"):
        name = st.selectbox("Key", names, key=f"edited-{run.id}-{pause.within}", label_visibility="collapsed")
        replace = True
        if name in keys and keys[name].reducer:
            mode = st.segmented_control(
                "How to merge",
                [_REPLACE, _REDUCE],
                default=_REPLACE,
                required=True,
                size="small",
                label_visibility="collapsed",
            )
            replace = mode == _REPLACE
        now = json_text(pause.state[name], 28) if replace and name in pause.state else ""
        key = f"json-edit-{run.id}-{job.version}-{names.index(name)}-{replace}"
        st.text_area(
            "New value",
            now,
            key=key,
            height="content",
            placeholder="The value, as JSON" if replace else "What a node would return, as JSON",
            label_visibility="collapsed",
        )

        def read() -> list[Edit]:
            text = st.session_state[key]
            return [] if text == now else [Edit(name, parse_json(text, "The new value"), replace)]

        @reporting("held")
        def apply() -> None:
            if edits := read():
                job.edit(edits)

        if "refusal:held" not in st.session_state:  # which would say the same
            _show_preview(job, read)
        with st.container(horizontal=True, gap="xsmall"):
            st.button("Preview", size="medium")  # leaving the editor is what shows it
            st.button("Apply", size="medium", on_click=apply)
    return read


def _keys(run: RecentRun, pause: Pause) -> dict[str, Key]:
    trace = run.trace
    graph = dict(trace.graph.walk()).get(pause.within and f"{pause.within}/") if trace else None
    return {name: key for name, key in graph.keys.items() if key.channel != "managed"} if graph else {}


def _show_preview(job: Job, read: Callable[[], list[Edit]]) -> None:
    with st.container():
        try:
            previews = job.preview(edits) if (edits := read()) else []
        except (DocumentError, Refused) as error:
            show_problem(str(error))
            return
        for preview in previews:
            how = f"Goes through the reducer {preview.reducer}" if preview.reducer else "Replaces the value"
            show_note(f"{how}, so {preview.key} becomes:")
            show_html("payload", shortened(json_text(preview.after, 120), _LONGEST_PREVIEW))
