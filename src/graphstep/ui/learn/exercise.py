"""An exercise's checks, hint and solution."""

import difflib

import streamlit as st

from graphstep.learn.lessons import Exercise
from graphstep.learn.running import Attempt
from graphstep.learn.spelling import spelled
from graphstep.ui.text import shortened, tag


def show_checks(exercise: Exercise, latest: Attempt | None) -> None:
    rows = [tag("li", f"○ {check.says}") for check in exercise.checks]
    for index, result in enumerate(latest.results if latest else []):
        sign = tag("b", "✓ ", style="gs-good") if result.passed else tag("b", "✕ ", style="gs-bad")
        got, wanted = tag("code", shortened(result.real, 120)), tag("code", result.wanted)
        detail = "" if result.passed else tag("div", "Got ", got, ", not ", wanted, style="gs-plain")
        rows[index] = tag("li", sign, result.check.says, detail)
    title = tag("b", "To pass")
    if latest:
        title = tag("b", "Solved", style="gs-good") if latest.solved else tag("b", "Not yet", style="gs-bad")
    inputs = tag("code", ", then ".join(map(spelled, exercise.inputs)))
    checked = tag("span", " · checked on ", inputs, style="gs-plain")
    st.html(f'<div class="gs-checks" role="status">{title}{checked}{tag("ul", *rows)}</div>')


def show_help(exercise: Exercise, source: str) -> None:
    changes = difflib.ndiff(source.splitlines(), exercise.solved(source).splitlines())
    with st.container(horizontal=True, gap="xsmall"):
        st.popover("Hint").markdown(exercise.hint)
        st.popover("A solution").code("\n".join(line for line in changes if line[0] in "+-"), language="diff")
