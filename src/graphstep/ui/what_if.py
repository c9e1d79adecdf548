"""What the same writes would have given under another reducer."""

from collections import Counter
from dataclasses import replace
from typing import Any

import streamlit as st

from graphstep.rules.wording import annotation, fitting_reducer
from graphstep.trace.topology import display_name
from graphstep.trace.trace import Trace
from graphstep.ui.learn.styles import show_styles
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import Html, literal, show_html, show_note, show_problem, tag
from graphstep.view.lesson.pictures import Shape, key_history, shape_data
from graphstep.view.merge import merge_name
from graphstep.view.names import label, node_colours
from graphstep.worker.client import Job
from graphstep.worker.messages import REDUCERS, Refused, WhatIf

_FIRST_ROWS, _LAST_ROWS = 8, 4
_MOST_WRITES = 6  # in a row


def show_what_if(run: RecentRun) -> None:
    """For a run that was made in the app and is at rest. Shows nothing for any other."""
    if run.job and run.subject.runnable and not run.busy and (trace := run.trace):
        offer_what_if(run.job, trace, run.id)


@st.fragment
def offer_what_if(job: Job, trace: Trace, name: str) -> None:
    """A folded section, computed only while it is open. It starts on a missing reducer's fix."""
    if not trace.steps or not _keys(trace):
        return
    key, reducer = next(iter(_fixes(trace).items()), (None, None))
    title = (
        f"What if {literal(key)} had a reducer? Preview the fix" if key else "What if? Try another reducer"
    )
    section = st.expander(title, key="what-if", icon=":material/alt_route:", on_change="rerun")
    if section.open:
        with section:
            show_comparison(job, trace, name, key, reducer)


def show_comparison(job: Job, trace: Trace, name: str, key: str | None, reducer: str | None) -> None:
    show_styles()
    keys, fixes = _keys(trace), _fixes(trace)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        first = keys.index(key if key in keys else _most_written(trace, keys))
        chosen = st.selectbox("Key", keys, first, display_name, key=f"what-if-key-{name}", width=170)
        usual = "replace" if merge_name(trace.graph.keys[chosen]) else "operator.add"
        default = (reducer if chosen == key else None) or fixes.get(chosen, usual)
        slot = f"what-if-reducer-{name}-{keys.index(chosen)}"
        reducer = st.pills("Reducer", REDUCERS, default=default, required=True, key=slot) or default
    try:
        table, error = _remembered(job, trace, (name, len(trace.steps), chosen, reducer))
    except Refused as refusal:
        show_problem(str(refusal))
        return
    if fixes.get(chosen) == reducer:
        show_html("section", "The fix: ", tag("code", annotation(trace.graph.keys[chosen], reducer)))
    st.html(table)
    if error:
        show_problem(error)
    show_note("No node ran again. One that reads this key might then have written something else.")


def _keys(trace: Trace) -> list[str]:
    return [name for name, key in trace.graph.keys.items() if key.channel != "managed"]


def _most_written(trace: Trace, keys: list[str]) -> str:
    writes = Counter(write.key for step in trace.steps for task in step.tasks for write in task.writes)
    return max(keys, key=writes.__getitem__)


def _fixes(trace: Trace) -> dict[str, str]:
    """The reducer that each `missing-reducer` finding calls for, by its top-level key."""
    return {
        finding.key: fitting_reducer(trace.values, old)
        for finding in trace.findings
        if finding.rule == "missing-reducer" and finding.key and finding.step is not None
        if (old := trace.steps[finding.step].before.get(finding.key)) is not None and not finding.within
    }


def _remembered(job: Job, trace: Trace, request: tuple[str, int, str, str]) -> tuple[Html, str | None]:
    if st.session_state.get("what-if-request") != request:
        key, reducer = request[2:]
        result = job.what_if(key, reducer)
        st.session_state["what-if-result"] = _table(trace, key, reducer, result), result.error
        st.session_state["what-if-request"] = request
    remembered: tuple[Html, str | None] = st.session_state["what-if-result"]
    return remembered


def _table(trace: Trace, key: str, reducer: str, result: WhatIf) -> Html:
    real = key_history(replace(trace, values=result.values), key, result.actual)
    swapped = replace(
        trace.graph.keys[key], reducer=None, channel="value" if reducer == "replace" else reducer
    )
    graphs = [replace(graph, keys={key: swapped}) for graph in trace.graphs]
    imagined = key_history(replace(trace, graphs=graphs, values=result.values), key, result.imagined)
    colours = node_colours(trace)

    def pieces(shape: Shape | None) -> Html:
        return _pieces(shape_data(result.values, shape, colours))

    def row(step: int) -> Html:
        writes = [
            tag("div", tag("span", label(writer), style="gs-writer"), pieces(shape))
            for writer, _, shape in real[step].updates[:_MOST_WRITES]
        ]
        more = len(real[step].updates) - len(writes)
        other = tag("span", "fails" if step == len(result.imagined) else "not reached", style="gs-bad")
        if not trace.steps[step].merged:
            other = tag("span", "unknown: this step was never merged", style="gs-plain")
        elif step < len(result.imagined):
            other = pieces(imagined[step].new) if step in imagined else tag("span", "kept", style="gs-plain")
        cells: list[list[str]] = [
            [str(step)],
            [*writes, f"{more:,} more" if more else ""],
            [pieces(real[step].new)],
            [other],
        ]
        return tag("tr", *(tag("td", *cell) for cell in cells))

    steps = list(real)
    if not steps:
        return tag("div", "No step wrote this key.", style="gs-note")
    if (skipped := len(steps) - _FIRST_ROWS - _LAST_ROWS) > 1:
        gap = tag("tr", tag("td", "⋮"), tag("td", f"{skipped:,} more steps"), style="gs-plain")
        rows = [*map(row, steps[:_FIRST_ROWS]), gap, *map(row, steps[-_LAST_ROWS:])]
    else:
        rows = list(map(row, steps))
    really = merge_name(trace.graph.keys[key]) or "replace"
    titles = ["Step", "Written", f"As it ran, with {really}", f"What if, with {reducer}"]
    return tag("table", tag("tr", *(tag("th", title) for title in titles)), *rows, style="gs-what-if")


def _pieces(shape: dict[str, Any] | None) -> Html:
    if shape is None:
        return tag("span", "no value", style="gs-plain")
    pieces = [
        Html(f'<span style="--node: {item["colour"]}">{tag("span", item["text"], style="gs-piece")}</span>')
        for item in shape["items"]
    ]
    more = f"{shape['more']:,} more " if shape["more"] else ""
    opening, closing = shape["brackets"][:1], shape["brackets"][1:]
    return tag("span", opening, tag("span", more, *pieces), closing, style="gs-pieces")
