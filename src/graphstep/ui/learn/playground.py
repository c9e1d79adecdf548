"""Edit a lesson's code and run it. An exercise also checks the run."""

from zlib import crc32

import streamlit as st

from graphstep.learn.excerpts import statements
from graphstep.learn.hiding import Curtain, curtain
from graphstep.learn.running import TIME_LIMIT, Attempt, attempt, record_graph
from graphstep.ui.access import WHERE_THE_LINK_IS, has_token
from graphstep.ui.learn.code import show_code
from graphstep.ui.learn.exercise import show_checks, show_help
from graphstep.ui.learn.place import Place
from graphstep.ui.learn.progress import progress_in
from graphstep.ui.learn.stage import show_stage
from graphstep.ui.text import badge, shortened, show_html, show_note, show_problem
from graphstep.ui.what_if import offer_what_if
from graphstep.view.lesson.assets import editor_assets

_INVITATION = f"""\
Change anything, and run it. The graph runs on the file's `INPUT`, in a process of its own, for at most
{TIME_LIMIT} seconds. Try another reducer, return a key that the state lacks, or add a node.
"""


def show_playground(place: Place) -> None:
    lesson, exercise, graph = place.lesson, place.part.exercise, place.part.graphs[0]
    source, progress = lesson.source(graph), progress_in(lesson)
    slot = f"learn-attempt:{place.name}"  # the latest is this tab's own, like the draft
    with st.container(key="lesson-top"):
        words, sheet = st.columns([2, 3], gap="medium")
    with words:
        st.markdown(place.part.text if exercise else _INVITATION)
        outcome = st.container(key="outcome", gap="xsmall")
        if exercise:
            show_help(exercise, source)
    with sheet:
        if not has_token():
            show_code(place)
            show_note(WHERE_THE_LINK_IS)
        elif (code := _edit(place, source)) is not None:
            with outcome, st.spinner("Running…"):
                tried = st.session_state[slot] = attempt(code, exercise, lesson.resume.get(graph))
            if tried.solved and place.index not in progress.solved:
                progress.solved.add(place.index)
                st.rerun()  # the list of lessons is drawn already
    latest: Attempt | None = st.session_state.get(slot)
    with outcome:
        if latest and latest.problem:
            show_problem(latest.problem)
        elif exercise:
            show_checks(exercise, latest)
        elif latest and latest.recorded:
            _show_ending(latest)
        else:
            show_note("Until you run it, the player shows the lesson's own code.")
    recorded = latest.recorded if latest else record_graph(lesson, graph)
    if recorded:
        scene = latest.id if latest else f"{place.name}:unedited"
        hidden = Curtain() if latest else curtain(lesson, place.index, graph, progress.verdicts)
        runs = [("", recorded.trace, hidden)]
        step = len(recorded.trace.steps) if latest else 0
        show_stage(runs, scene=scene, step=step, key=place.part.key, least_height=540)
        if latest:
            offer_what_if(recorded.job, recorded.trace, scene)


def _edit(place: Place, source: str) -> str | None:
    """The code, when the learner has just asked to run it."""
    js, css = editor_assets()
    editor = st.components.v2.component("graphstep_editor", js=js, css=css)
    action = "Run and check" if place.part.exercise else "Run"
    draft = {
        "id": f"{action}:{crc32(source.encode())}",
        "code": source,
        "firstLine": statements(source, [])[0].lineno,
        "action": action,
    }
    code = editor(key=f"editor-{place.name}", data=draft, on_run_change=lambda: None).get("run")
    return code if isinstance(code, str) else None


def _show_ending(latest: Attempt) -> None:
    trace = latest.recorded.trace if latest.recorded else None
    if trace and trace.failure:
        message = shortened(trace.failure.message.partition("\n")[0], 160)
        show_problem("\n".join([f"{trace.failure.type}: {message}", *trace.gaps]))
    elif trace:
        show_html("heading", badge(trace.status, "good" if trace.status == "completed" else "wary"))
