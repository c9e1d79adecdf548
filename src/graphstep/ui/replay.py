"""The player, as a Streamlit component."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal
from uuid import uuid4

import streamlit as st

from graphstep.trace.trace import Trace
from graphstep.view.assets import script, styles
from graphstep.view.model import view_json


@dataclass(frozen=True, slots=True)
class ReplayEvent:
    """A request made in the player. "breakpoint" toggles the pause `when` a node runs; "fork" has a step."""

    kind: Literal["breakpoint", "fork"]
    node: str | None = None  # its path, such as "outer/inner"
    when: Literal["before", "after"] | None = None
    step: int | None = None  # the top-level step that was showing


def show_replay(
    trace: Trace,
    *,
    key: str,
    run_id: str,
    start_step: int | None = None,
    follow: bool = False,
    breakpoints: dict[str, list[str]] | None = None,
    actions: tuple[str, ...] = (),
    height: int | None = None,
    on_event: Callable[[ReplayEvent], None] = lambda event: None,
) -> None:
    """Show a trace. `on_event` is a callback for what the user asks for in the player.

    The player keeps its position while `run_id` and `start_step` stay the same. Without a `height` in
    pixels, it fills the window below its own top edge.
    """
    version, model = _encoded(trace, key, run_id)
    header = {
        "key": key,
        "runId": run_id,
        "version": version,
        "startStep": start_step,
        "follow": follow,
        "breakpoints": breakpoints,
        "actions": actions,
        "height": height,
    }
    # Registering is per runtime, and repeating it with the same content is a no-op.
    player = st.components.v2.component("graphstep_player", js=script("streamlit.js"), css=styles())

    def pass_on() -> None:
        if event := st.session_state[key].get("event"):
            on_event(ReplayEvent(event["kind"], event.get("node"), event.get("when"), event.get("step")))

    # As bytes, which Streamlit passes on without encoding them again.
    player(key=key, data=json.dumps(header).encode() + b"\n" + model, on_event_change=pass_on)


def _encoded(trace: Trace, key: str, run_id: str) -> tuple[str, bytes]:
    """The view model and a name for it, computed again only when the run is another or has grown."""
    progress = (run_id, trace.status, len(trace.steps), len(trace.gaps), *trace.run.pending, *trace.findings)
    slot = f"{key}:view-model"
    if slot not in st.session_state or st.session_state[slot][0] != progress:
        st.session_state[slot] = (progress, uuid4().hex, view_json(trace).encode())
    _, version, model = st.session_state[slot]
    return version, model
