"""Open a path, an upload, or a graph found in the project. Only for visitors with the token."""

import dataclasses
from importlib.util import decode_source
from pathlib import Path

import streamlit as st

from graphstep.documents import DocumentError
from graphstep.loader.discover import find_targets
from graphstep.saved import load
from graphstep.trace.file.lines import SUFFIX as TRACE_SUFFIX
from graphstep.ui.debug.tab import reporting, show, show_refusal
from graphstep.ui.opening import open_subject
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import Subject, target_subject, text_subject
from graphstep.worker.messages import SourceText


def show_open_menu() -> None:
    menu = st.popover(
        "Open your own", icon=":material/folder_open:", size="small", key="open", on_change=_search_project
    )
    if not menu.open:
        return
    with menu, st.container(width=420):
        with st.form("open-path", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
            st.text_input(
                "A file, folder, module or database",
                key="path",
                placeholder="agent.py:graph, langgraph.json, run.graphstep…",
                autocomplete="off",
            )
            st.form_submit_button("Load", type="primary", on_click=_open_target, args=("path",))
        found = st.session_state.get("project-targets", [])
        st.selectbox(
            "A graph in this project",
            found,
            index=None,
            key="project-graph",
            placeholder=f"Choose among {len(found)}" if found else "None was found in this folder",
            disabled=not found,
            on_change=_open_target,
            args=("project-graph",),
        )
        st.file_uploader("An upload", ["py", "ipynb", TRACE_SUFFIX], key="upload", on_change=_open_upload)
        show_refusal("open")


def open_choice(subject: Subject, target: str) -> None:
    """Open another of the graphs that a subject's file holds."""
    if isinstance(subject.source, SourceText):
        chosen = text_subject(dataclasses.replace(subject.source, graph=target.rpartition(":")[2]))
    else:
        chosen = target_subject(target)
    show(open_subject(chosen))


def _search_project() -> None:
    if st.session_state["open"]:
        st.session_state["project-targets"] = find_targets(".")


@reporting("open")
def _open_target(key: str) -> None:
    if st.session_state[key] is not None:
        _opened(open_subject(target_subject(st.session_state[key])))


@reporting("open")
def _open_upload() -> None:
    if not (upload := st.session_state["upload"]):
        return
    name = Path(upload.name).name
    if name.lower().endswith(TRACE_SUFFIX):
        _opened(RecentRun(Subject("trace", f"upload:{name}", name), saved=load(upload.getvalue())))
        return
    try:
        text = decode_source(upload.getvalue())
    except (SyntaxError, UnicodeDecodeError):
        raise DocumentError(f"{name} is not UTF-8 text. Save it as UTF-8.") from None
    _opened(open_subject(text_subject(SourceText(text, name))))


def _opened(run: RecentRun) -> None:
    st.session_state["open"] = False
    st.session_state["path"] = ""  # it may hold a password
    show(run)
