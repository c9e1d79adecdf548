"""Predict, then reveal."""

import json

import streamlit as st

from graphstep.learn.lessons import Question
from graphstep.learn.marking import Verdict, mark
from graphstep.learn.spelling import LONGEST_ANSWER, Unreadable
from graphstep.trace.topology import START
from graphstep.trace.trace import Trace
from graphstep.ui.learn.place import Place
from graphstep.ui.learn.progress import progress_in
from graphstep.ui.text import literal, shortened, tag

_PLACEHOLDERS = {"fault": "A line number", "runs": "A number", "chunks": "A number"}


def show_question(place: Place, question: Question, trace: Trace) -> None:
    verdicts = progress_in(place.lesson).verdicts
    verdict = verdicts.get(place.index)
    outcome = "open" if verdict is None else {True: "right", False: "wrong", None: "shown"}[verdict.right]
    with st.container(key=f"question-{outcome}", gap="xsmall"):
        if verdict is None:
            st.markdown(f"**{question.prompt}**")
            _show_form(place, question, trace)
            return
        with st.container(key="verdict", horizontal=True):
            _show_verdict(verdict)
            st.button("Ask again", type="tertiary", on_click=_forget, args=(place,))
        st.markdown(question.reason)


def _forget(place: Place) -> None:
    progress_in(place.lesson).verdicts.pop(place.index, None)


def _show_form(place: Place, question: Question, trace: Trace) -> None:
    key = f"answer-{place.name}"
    nodes = [*(name for name in trace.graph.nodes if name != START), "END"]

    def given() -> str:
        if question.about != "nodes":
            return st.session_state[key] or ""
        ticked = [name for name in nodes if st.session_state[f"{key}-{name}"]]
        return json.dumps(ticked) if ticked else ""

    def submit(reveal: bool) -> None:
        try:
            verdict = mark(question, trace, None if reveal else given())
            progress_in(place.lesson).verdicts[place.index] = verdict
        except Unreadable as problem:
            st.session_state["learn-unreadable"] = str(problem)

    with st.form(f"form-{place.name}", border=False):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            if question.about == "nodes":
                with st.container(horizontal=True):
                    for name in nodes:
                        st.checkbox(literal(name), key=f"{key}-{name}")
            elif question.choices:
                st.radio(
                    "Your answer",
                    question.choices,
                    index=None,
                    format_func=question.choices.__getitem__,
                    key=key,
                    label_visibility="collapsed",
                    width="stretch",
                )
            else:
                st.text_input(
                    "Your answer",
                    key=key,
                    max_chars=LONGEST_ANSWER,
                    placeholder=_PLACEHOLDERS.get(question.about, "In Python or JSON"),
                    autocomplete="off",
                    label_visibility="collapsed",
                )
            st.form_submit_button("Check", type="primary", on_click=submit, args=(False,))
            st.form_submit_button("Reveal", on_click=submit, args=(True,))
        if problem := st.session_state.pop("learn-unreadable", None):
            st.html(f'<div role="alert">{tag("span", problem, style="gs-wary")}</div>')


def _show_verdict(verdict: Verdict) -> None:
    real = tag("code", verdict.real)
    if verdict.right is None:
        words = [tag("b", "The answer: "), real]
    elif verdict.right:
        words = [tag("b", "✓ Right: ", style="gs-good"), real]
    else:
        said = tag("div", "You said ", tag("code", shortened(verdict.given, 60)), f". {verdict.slip}")
        words = [tag("b", "✕ Not quite. ", style="gs-bad"), tag("b", "The answer: "), real, said]
    st.html(f'<div class="gs-verdict" role="status">{"".join(words)}</div>')
