"""Download or save a run, with its secrets hidden. Nothing is built until it is asked for."""

import re
from io import BytesIO
from pathlib import Path

import streamlit as st

from graphstep.rules.wording import counted
from graphstep.trace.file.lines import SUFFIX as TRACE_SUFFIX
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.redaction import redacted
from graphstep.trace.trace import Trace
from graphstep.ui.access import has_token
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import show_note, show_problem
from graphstep.view.export import export

_FORMATS = {
    TRACE_SUFFIX: "Trace, to open in graphstep",
    ".html": "Replay that opens offline",
    ".csv": "Steps × keys table",
    ".svg": "Graph as SVG",
    ".png": "Graph as PNG",
    ".dot": "Graph as DOT",
    ".mmd": "Graph as Mermaid",
    ".txt": "Graph as ASCII",
}


def show_share(run: RecentRun, trace: Trace) -> None:
    menu = st.popover(
        "Export",
        icon=":material/download:",
        size="medium",
        key="export",
        on_change="rerun",
        disabled=run.busy,
    )
    if not menu.open or run.busy:
        return
    safe = redacted(trace)
    with menu, st.container(width=300):
        suffix = st.selectbox("Format", _FORMATS, format_func=lambda each: f"{_FORMATS[each]} ({each})")
        name = re.sub(r"\W+", "-", run.subject.title.removesuffix(TRACE_SUFFIX)).strip("-").lower() + suffix
        show_note(
            f"{counted(safe.hidden, 'secret value')} hidden."
            if safe.hidden
            else "No secrets were found to hide."
        )
        st.download_button(
            "Download",
            lambda: _content(safe, suffix),
            name,
            type="primary",
            width="stretch",
            on_click="ignore",
        )
        if has_token():
            with st.form("save", border=False):
                path = st.text_input("Or save it on this machine", name)
                if st.form_submit_button("Save", width="stretch"):
                    _save(path, _content(safe, suffix))


def _content(safe: Trace, suffix: str) -> bytes:
    if suffix != TRACE_SUFFIX:
        return export(safe, suffix)
    stream = BytesIO()
    TraceWriter(stream).finish(safe)
    return stream.getvalue()


def _save(written: str, content: bytes) -> None:
    try:
        path = Path(written.strip()).expanduser().absolute()
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        show_problem(f"{written} exists already. Choose another name.")
    except (OSError, RuntimeError, ValueError) as error:
        show_problem(f"{written} cannot be written: {getattr(error, 'strerror', error)}.")
    else:
        show_note(f"Saved to {path}")
