"""The player with the merge picture, as a Streamlit component."""

import json
from functools import lru_cache

import streamlit as st

from graphstep.learn.hiding import Curtain, behind
from graphstep.trace.trace import Trace
from graphstep.view.lesson.assets import stage_assets
from graphstep.view.lesson.pictures import pictures
from graphstep.view.model import view_model


def show_stage(
    runs: list[tuple[str, Trace, Curtain]],
    *,
    scene: str,
    step: int,
    key: str | None = None,
    tab: str | None = None,
    least_height: int = 380,
) -> None:
    """Show named runs that step together. They keep their position while `scene` and `step` stay the same."""
    header = json.dumps(
        {"id": f"{scene}:{step}", "step": step, "key": key, "tab": tab, "leastHeight": least_height}
    )
    js, css = stage_assets()
    stage = st.components.v2.component("graphstep_lesson_stage", js=js, css=css)
    stage(key="lesson-stage", data="\n".join([header, *(_encoded(*run) for run in runs)]).encode())


@lru_cache(maxsize=16)
def _encoded(name: str, trace: Trace, curtain: Curtain) -> str:
    shown = behind(curtain, trace)
    run = {
        "name": name,
        "hidesAnswer": curtain.step is not None,
        "hidesFindings": curtain.findings,
        "pictures": pictures(shown),
        "model": view_model(shown),
    }
    return json.dumps(run, separators=(",", ":"))
