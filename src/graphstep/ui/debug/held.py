"""The sidebar's panel for a run that is paused or interrupted."""

from collections.abc import Callable, Sequence

import streamlit as st

from graphstep.documents import parse_answer
from graphstep.rules.wording import listing, tallied
from graphstep.ui.debug import running
from graphstep.ui.debug.state_editor import show_state_editor
from graphstep.ui.debug.tab import follow, reporting, show_refusal
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import json_text, literal, shortened, show_html, show_note, tag
from graphstep.worker.client import Job
from graphstep.worker.messages import Edit, Pause, Refused

_REASONS = {
    "before": "Paused before ",
    "after": "Paused after ",
    "key": "Paused on a change to ",
    "finding": "Paused on the finding ",
    "step": "Paused",
    "fork": "Forked, and paused",
}
_LONGEST_PAYLOAD = 20_000


def show_held(run: RecentRun) -> None:
    job = run.job
    if not job or not run.subject.runnable or not run.is_held:
        return
    with st.container(key="held"):
        if not job.alive:
            show_note(
                "This run waited while many newer ones were made, and cannot go on. Fork it or run again."
            )
        elif job.pause:
            _show_pause(run, job, job.pause)
        else:
            _show_interrupts(run, job)


def _show_pause(run: RecentRun, job: Job, pause: Pause) -> None:
    named = [tag("code", pause.subject)] if pause.subject and _REASONS[pause.reason].endswith(" ") else []
    show_html("section", _REASONS[pause.reason], *named)
    inside = f"Inside {pause.within}. " if pause.within else ""
    show_note(inside + (_next(pause.next) if pause.next else "No node is left to run."))
    buttons = st.container(horizontal=True, gap="xsmall")
    read_edits = show_state_editor(run, job, pause)

    @reporting("held")
    def go_on(action: Callable[[], None]) -> None:
        # An edit that was typed and not yet applied is meant, and would otherwise be lost.
        edits: Sequence[Edit] = read_edits()
        if edits:
            job.edit(edits)
        action()
        follow(run)

    with buttons:
        st.button("Continue", type="primary", size="medium", on_click=go_on, args=(job.resume,))
        st.button("Step", size="medium", on_click=go_on, args=(job.step,))
        st.button("Stop", type="tertiary", size="medium", on_click=running.stop, args=(run,))
    show_refusal("held")


def _next(nodes: list[str]) -> str:
    return "Next: " + listing(tallied(nodes))


def _show_interrupts(run: RecentRun, job: Job) -> None:
    trace = run.trace
    keys = {each.id: f"answer-{run.id}-{job.version}-{each.id}" for each in job.interrupts}
    show_html("section", "Waiting for an answer" if keys else "Interrupted")
    if not keys and trace and trace.run.pending:
        show_note(_next(trace.run.pending))

    @reporting("held")
    def resume() -> None:
        typed = {id: st.session_state[key] for id, key in keys.items()}
        answers = {id: parse_answer(text, "The answer") for id, text in typed.items() if text.strip()}
        if keys and not answers:
            raise Refused('Type an answer first. An empty text is written "".')
        if keys:
            job.answer(answers)
        else:
            job.resume()
        follow(run)

    with st.form("answers", border=False):
        for each in job.interrupts:
            payload = each.value if isinstance(each.value, str) else json_text(each.value, 120)
            show_html("payload", shortened(payload, _LONGEST_PAYLOAD))
            st.text_input(f"Answer to {literal(each.node)}", key=keys[each.id], placeholder="Text, or JSON")
        st.form_submit_button("Resume", type="primary", on_click=resume)
    show_refusal("held")
