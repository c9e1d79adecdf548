"""A trace as a file to share. The trace is taken as given: redact it first."""

from html import escape

from graphstep.trace.trace import Trace
from graphstep.view.drawing import dot_source, render
from graphstep.view.page import page_html
from graphstep.view.text_graphs import ascii_graph, mermaid
from graphstep.view.trails import Journey

SUFFIXES = (".html", ".svg", ".png", ".dot", ".mmd", ".txt", ".csv")
_TEXT_GRAPHS = {".dot": dot_source, ".mmd": mermaid, ".txt": ascii_graph}


def export(trace: Trace, suffix: str) -> bytes:
    """The content of a file with one of `SUFFIXES`. Raises `ValueError` for any other."""
    suffix = suffix.lower()
    if suffix not in SUFFIXES:
        raise ValueError(
            f"Cannot export to {suffix!r}. The file's name must end in one of {', '.join(SUFFIXES)}."
        )
    if suffix == ".html":
        return page_html(trace).encode()
    if suffix == ".csv":
        from graphstep.view.tables import steps_csv  # pandas is slow to import

        return steps_csv(trace).encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8
    diagram = Journey(trace).diagram
    if suffix in _TEXT_GRAPHS:
        return _TEXT_GRAPHS[suffix](diagram).encode()
    return render(diagram, suffix[1:])


def notebook_html(trace: Trace) -> str:
    """The player in a frame that can run its own script, and cannot reach the notebook."""
    return (
        f'<iframe title="graphstep replay" sandbox="allow-scripts" srcdoc="{escape(page_html(trace))}" '
        'style="width: 100%; height: 640px; border: 0"></iframe>'
    )
