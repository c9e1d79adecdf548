"""The code that a part is about."""

import ast

import streamlit as st

from graphstep.learn.excerpts import Line, excerpt
from graphstep.ui.learn.place import Place
from graphstep.ui.text import Html, tag


def show_code(place: Place) -> None:
    """Of a second graph, only what differs from the first."""
    sources = [place.lesson.source(graph) for graph in place.part.graphs]
    blocks: list[Html] = []
    for index, source in enumerate(sources):
        if len(sources) > 1:
            blocks.append(tag("div", graph_title(source), style="gs-code-title"))
        last = None
        for line in excerpt(source, place.part.code, unlike=sources[0] if index else ""):
            blocks.append(_line(line, apart=last is not None and line[0] > last + 1))
            last = line[0]
    st.html(f'<div class="gs-code" tabindex="0" role="group" aria-label="The code">{"".join(blocks)}</div>')


def _line(line: Line, *, apart: bool) -> Html:
    number, pieces = line
    text = tag("span", *(tag("span", piece, style=f"gs-{style or 'text'}") for style, piece in pieces))
    return tag("div", tag("span", str(number)), text, style="gs-line" + (" gs-apart" if apart else ""))


def graph_title(source: str) -> str:
    return (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]
