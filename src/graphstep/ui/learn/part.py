"""One part of a lesson: its text and question, the code that it is about, and the run."""

import streamlit as st

from graphstep.learn.hiding import curtain
from graphstep.learn.running import record_graph
from graphstep.ui.learn.code import graph_title, show_code
from graphstep.ui.learn.place import Place
from graphstep.ui.learn.progress import progress_in
from graphstep.ui.learn.question import show_question
from graphstep.ui.learn.stage import show_stage
from graphstep.ui.what_if import show_comparison


def show_part(place: Place) -> None:
    lesson, part, question = place.lesson, place.part, place.part.question
    with st.container(key="lesson-top"):
        words, code = st.columns(2, gap="medium")
    with words:
        st.markdown(part.text)
    with code:
        show_code(place)
    recordings = {graph: record_graph(lesson, graph) for graph in part.graphs}
    if part.what_if:
        first = recordings[part.graphs[0]]
        show_comparison(first.job, first.trace, place.name, part.key, part.what_if)
        return
    revealed = progress_in(lesson).verdicts
    step, is_answered = part.step, place.index in revealed
    if question:
        with words:
            show_question(place, question, recordings[part.graph_of(question)].trace)
        step = question.step if is_answered or question.about != "fault" else 0
    runs = [
        (graph_title(lesson.source(graph)), recorded.trace, curtain(lesson, place.index, graph, revealed))
        for graph, recorded in recordings.items()
    ]
    show_stage(
        runs,
        scene=f"{place.name}:{is_answered}",
        step=step if place.step is None or is_answered else place.step,
        key=part.key or (question.of if question else None),
        tab=part.tab,
    )
