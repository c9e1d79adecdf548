"""The Compare page's parts: choosing two runs, and showing them side by side."""

import json
from dataclasses import astuple

import streamlit as st

from graphstep.samples import samples
from graphstep.trace.finding import Finding
from graphstep.trace.trace import Trace
from graphstep.ui.recorded import DEFAULT_SAMPLE, recorded_sample
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import Html, badge, show_html, show_note, show_problem, tag
from graphstep.ui.visitor import recent_runs
from graphstep.view.assets import script, styles
from graphstep.view.comparison import Comparison, compare
from graphstep.view.model import view_model


def choose_runs() -> tuple[RecentRun, RecentRun]:
    """From this visitor's runs and the samples, starting on the newest run and its likeliest counterpart."""
    runs = {run.id: run for run in recent_runs()}
    labels = {name: run.label for name, run in runs.items()} | {each.id: each.title for each in samples()}
    names = list(labels)
    left, right = (
        st.selectbox(side, names, names.index(default), format_func=labels.__getitem__, key=f"compare-{side}")
        for side, default in zip(("Left", "Right"), _likeliest_pair(list(runs.values())), strict=True)
    )
    return runs.get(left) or recorded_sample(left), runs.get(right) or recorded_sample(right)


def _likeliest_pair(runs: list[RecentRun]) -> tuple[str, str]:
    if runs:
        newest, *others = runs
        related = [run for run in others if run is newest.parent]
        related += [run for run in others if run.subject == newest.subject]
        if related:
            return related[0].id, newest.id
        if (found := newest.subject.sample) and found.twin:
            return (found.twin, newest.id) if found.twin.endswith("_broken") else (newest.id, found.twin)
        own = [run for run in runs if not run.subject.sample]
        if len(own) > 1:
            return own[1].id, own[0].id
    return DEFAULT_SAMPLE, DEFAULT_SAMPLE.replace("_broken", "_fixed")


def show_comparison(left: RecentRun, right: RecentRun) -> None:
    traces = [trace for run in (left, right) if (trace := run.trace) and trace.steps]
    if len(traces) < 2:
        show_problem("One of these has no steps to compare. Run it on the Debug page first.")
        return
    version = [
        (run.id, len(trace.steps), trace.status) for run, trace in zip((left, right), traces, strict=True)
    ]
    if st.session_state.get("compared", [None])[0] != version:
        comparison = compare(*traces)
        st.session_state["compared"] = (version, comparison, _payload(comparison, [left, right], traces))
    _, comparison, payload = st.session_state["compared"]

    show_html("heading", tag("h1", "Compare"), _verdict(comparison))
    show_note(_findings_line(comparison))
    component = st.components.v2.component("graphstep_comparison", js=script("comparison.js"), css=styles())
    component(key="comparison", data=payload)


def _verdict(comparison: Comparison) -> Html:
    if comparison.divergence is None:
        return badge("no difference", "good")
    left, right = comparison.pairs[comparison.divergence].steps
    return badge(
        f"they diverge at step {left}" + ("" if left == right else f", which is {right} on the right"), "wary"
    )


def _findings_line(comparison: Comparison) -> str:
    def named(findings: list[Finding]) -> str:
        return ", ".join(
            found.rule
            + (f" in {found.node}" if found.node else "")
            + (f" ({found.key})" if found.key else "")
            for found in findings
        )

    groups = {
        "only left": comparison.only_left,
        "only right": comparison.only_right,
        "in both": comparison.in_both,
    }
    parts = [f"Findings {where}: {named(findings)}." for where, findings in groups.items() if findings]
    return " ".join(parts) or "Neither run has a finding."


def _payload(comparison: Comparison, runs: list[RecentRun], traces: list[Trace]) -> bytes:
    pairs = comparison.pairs
    data = {
        "names": [
            f"{side}: {run.label if run.number else run.subject.title}"
            for side, run in zip(("Left", "Right"), runs, strict=True)
        ],
        "models": [view_model(trace) for trace in traces],
        "pairs": [
            {
                "steps": pair.steps,
                "paths": pair.paths,
                "differences": [astuple(each) for each in pair.differences],
            }
            for pair in pairs
        ],
        "divergence": comparison.divergence,
        "beside": [[comparison.beside(side, step.index) for step in traces[side].steps] for side in (0, 1)],
    }
    return json.dumps(data, separators=(",", ":")).encode()
