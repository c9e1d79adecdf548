"""The sidebar's editors for a run's input, context and config, with Run, Stop and the chat box."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import uuid4

import streamlit as st

from graphstep.documents import DocumentError
from graphstep.ui.access import has_token
from graphstep.ui.debug import running
from graphstep.ui.debug.form import Reader, Schema, fits_a_form, show_config, show_form, show_json, user_turn
from graphstep.ui.debug.tab import reporting, show_refusal
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import show_html
from graphstep.ui.visitor import my_runs
from graphstep.worker.messages import Call, Description


def show_inputs(run: RecentRun) -> None:
    description = run.description
    if run.subject.runnable and description:
        with st.container():  # so that the buttons keep their place, however many fields there are
            read_call = _show_editors(run, description)
        show_refusal("input")
        # They stay in reach under a long form, unless a held run's panel needs the room.
        with st.container(key=None if run.is_held else "run-buttons"):
            _show_buttons(run, read_call)
            if description.message_key:
                _show_chat_box(run, description.message_key, read_call)
    elif run.busy:
        _show_stop(run)


def _show_editors(run: RecentRun, description: Description) -> Callable[[], Call]:
    drafts = st.session_state.get("drafts")
    if not drafts or drafts["run"] != run.id:
        drafts = st.session_state["drafts"] = {
            "run": run.id,
            "key": uuid4().hex,
            "call": _first_call(run, description),
        }
    call: Call = drafts["call"]
    read_input = _show_editor(drafts, "Input", description.input_schema, call.input, description.message_key)
    read_context: Reader = partial(getattr, call, "context")
    read_config: Reader = partial(getattr, call, "config")
    has_context = description.context_schema is not None or call.context is not None
    if has_context and running.may_set_context(run):
        read_context = _show_editor(drafts, "Context", description.context_schema, call.context)
    if has_token():
        with st.expander("Config" if has_context else "Config and context", type="compact"):
            read_config = show_config(f"{drafts['key']}-config", call.config)
            if not has_context:
                read_context = show_json(
                    f"{drafts['key']}-context", "The context", None, placeholder="Context, as JSON"
                )

    def read_call() -> Call:
        config, sample = read_config(), run.subject.sample
        context = read_context()
        follow_ups = tuple(sample.follow_ups) if sample else ()
        return Call(
            read_input(), config, None if context == {} and call.context is None else context, follow_ups
        )

    return read_call


def _first_call(run: RecentRun, description: Description) -> Call:
    """This run's own call, or else the graph's last, or else the one in its file."""
    last = next((each.call for each in my_runs().of(run.subject) if each.call), None)
    return run.call or dataclasses.replace(last or description.own_call or Call({}), **run.suggested)


def _show_editor(
    drafts: dict[str, Any], title: str, schema: Schema | None, first: Any, message_key: str | None = None
) -> Reader:
    """A form, or JSON text. Changing from one to the other carries the value over."""
    value, revision = drafts.get(title, (first, 0))
    key, mode_key = f"{drafts['key']}-{title}-{revision}", f"mode-{title}"
    has_form = fits_a_form(schema, value)
    mode = st.session_state.get(f"kept-{mode_key}", "Form") if has_form else "JSON"

    @reporting("input")
    def switch() -> None:
        typed = read()
        if st.session_state[mode_key] == "Form" and not fits_a_form(schema, typed):
            raise DocumentError(f"The form can only show a JSON object, and this {title.lower()} is not one.")
        drafts[title] = typed, revision + 1
        st.session_state[f"kept-{mode_key}"] = st.session_state[mode_key]

    with st.container(horizontal=True, vertical_alignment="center"):
        show_html("section", title)
        if has_form:
            st.session_state[mode_key] = mode
            st.segmented_control(
                f"{title} editor",
                ["Form", "JSON"],
                key=mode_key,
                required=True,
                size="small",
                label_visibility="collapsed",
                on_change=switch,
            )
    read = (
        show_form(key, schema, value, message_key)
        if mode == "Form"
        else show_json(key, f"The {title.lower()}", value)
    )
    return read


def _show_buttons(run: RecentRun, read_call: Callable[[], Call]) -> None:
    @reporting("input")
    def start(paused: bool) -> None:
        running.start(run, read_call(), paused=paused)

    with st.container(horizontal=True, gap="xsmall"):
        if run.busy:
            _show_stop(run)
            return
        st.button(
            "Run",
            type="secondary" if run.is_held else "primary",
            icon=":material/play_arrow:",
            width="stretch",
            on_click=start,
            args=(False,),
        )
        st.button("Start paused", width="stretch", on_click=start, args=(True,))


def _show_stop(run: RecentRun) -> None:
    st.button("Stop", icon=":material/stop:", width="stretch", on_click=running.stop, args=(run,))


def _show_chat_box(run: RecentRun, message_key: str, read_call: Callable[[], Call]) -> None:
    goes_on = running.can_follow_up(run)

    @reporting("input")
    def send() -> None:
        turn = {message_key: user_turn(st.session_state["chat"])}
        if goes_on:
            running.follow_up(run, turn)
        else:
            call = read_call()
            others = call.input if isinstance(call.input, dict) else {}
            running.start(run, Call(others | turn, call.config, call.context))

    prompt = "Continue the conversation" if goes_on else "Start a conversation"
    st.chat_input(prompt, key="chat", disabled=run.busy or run.is_held, on_submit=send)
