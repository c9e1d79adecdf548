"""One part of a lesson: its text and question, the code that it is about, and the run."""

import ast

import streamlit as st

from graphstep.learn.excerpts import Line, excerpt
from graphstep.learn.hiding import curtain
from graphstep.learn.running import record_graph
from graphstep.ui.learn_place import Place, progress_in
from graphstep.ui.learn_question import show_question
from graphstep.ui.learn_stage import show_stage
from graphstep.ui.text import Html, tag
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
    step = part.step
    if question:
        with words:
            show_question(place, question, recordings[part.graph_of(question)].trace)
        step = question.step if place.index in revealed or question.about != "fault" else 0
    runs = [
        (_title(lesson.source(graph)), recorded.trace, curtain(lesson, place.index, graph, revealed))
        for graph, recorded in recordings.items()
    ]
    is_answered = place.index in revealed
    show_stage(
        runs,
        scene=f"{place.name}:{is_answered}",
        step=step if place.step is None or is_answered else place.step,
        key=part.key or (question.of if question else None),
        tab=part.tab,
    )


def show_code(place: Place) -> None:
    """Of a second graph, only what differs from the first."""
    sources = [place.lesson.source(graph) for graph in place.part.graphs]
    blocks: list[Html] = []
    for index, source in enumerate(sources):
        if len(sources) > 1:
            blocks.append(tag("div", _title(source), style="gs-code-title"))
        last = None
        for line in excerpt(source, place.part.code, unlike=sources[0] if index else ""):
            blocks.append(_line(line, apart=last is not None and line[0] > last + 1))
            last = line[0]
    st.html(f'<div class="gs-code" tabindex="0" role="group" aria-label="The code">{"".join(blocks)}</div>')


def _line(line: Line, *, apart: bool) -> Html:
    number, pieces = line
    text = tag("span", *(tag("span", piece, style=f"gs-{style or 'text'}") for style, piece in pieces))
    return tag("div", tag("span", str(number)), text, style="gs-line" + (" gs-apart" if apart else ""))


def _title(source: str) -> str:
    return (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]
