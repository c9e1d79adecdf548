"""Choose a graph, and one of its runs."""

import streamlit as st

from graphstep.rules.wording import counted
from graphstep.samples import samples
from graphstep.trace.preview import preview
from graphstep.ui.access import WHERE_THE_LINK_IS, has_token
from graphstep.ui.debug.choice import show_choice
from graphstep.ui.debug.header import status_of
from graphstep.ui.debug.open_menu import open_choice, show_open_menu
from graphstep.ui.debug.tab import sample_run, show
from graphstep.ui.opening import open_subject
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import Subject, sample_subject
from graphstep.ui.text import json_line, shortened, show_html, show_note
from graphstep.ui.visitor import my_runs
from graphstep.view.names import printable


def show_picker(run: RecentRun) -> None:
    own = [each.subject for each in [*my_runs().all(), run] if each.subject.kind != "sample"]
    subjects: dict[str, Subject] = {}
    for subject in [*own, *(sample_subject(each.id) for each in samples())]:
        subjects.setdefault(subject.key, subject)  # the newest, since an upload's text may have changed
    titles = {key: subject.title for key, subject in subjects.items()}
    with st.container(horizontal=True, vertical_alignment="center"):
        show_html("section", "Graph")
        if has_token():
            show_open_menu()
    show_choice("Graph", titles, run.subject.key, lambda key: _switch_to(subjects[key]), labelled=False)
    with st.container():
        if not has_token():
            show_note(WHERE_THE_LINK_IS)
        _show_other_graphs(run)
        _show_recent_runs(run)


def _show_recent_runs(run: RecentRun) -> None:
    runs = {each.id: each for each in my_runs().of(run.subject) if each.has_run}
    if runs.keys() - {run.id}:
        titles = {id: _outline(each) for id, each in runs.items()}
        show_choice("Recent runs", titles, run.id, lambda id: show(runs[id]))


def _show_other_graphs(run: RecentRun) -> None:
    """Those in the same file or langgraph.json."""
    if run.subject.kind == "code" and run.job and run.job.choices:
        loaded = run.description.target if run.description else ""
        titles = {each: each.rpartition(":")[2] for each in sorted({loaded, *run.job.choices} - {""})}
        show_choice("Which of its graphs", titles, loaded, lambda each: open_choice(run.subject, each))


def _switch_to(subject: Subject) -> None:
    if subject.sample:
        show(sample_run(subject.key))
    else:
        show(next(iter(my_runs().of(subject)), None) or open_subject(subject))


def _outline(run: RecentRun) -> str:
    trace, parts = run.trace, [run.name, status_of(run)]
    if trace and trace.findings and not run.busy:
        parts.append(counted(len(trace.findings), "finding"))
    if run.call and not run.parent:
        parts.append(shortened(json_line(run.call.input), 60))
    elif run.saved and run.saved.steps and run.saved.steps[0].tasks:
        parts.append(printable(preview(run.saved.values, run.saved.steps[0].tasks[0].returned, 60)))
    return " · ".join(parts)
