"""A drop-down list that follows the run that is showing, and acts when the visitor changes it."""

from collections.abc import Callable, Mapping

import streamlit as st

from graphstep.ui.debug.tab import reporting


def show_choice(
    label: str,
    titles: Mapping[str, str],
    chosen: str,
    on_choose: Callable[[str], None],
    *,
    labelled: bool = True,
) -> None:
    # Streamlit tells options apart by their titles, and misses a title that changes.
    by_title: dict[str, str] = {}
    for value, title in titles.items():
        by_title[f"{title} ({len(by_title) + 1})" if title in by_title else title] = value
    key = f"choice-{label}"
    st.session_state[key] = next((title for title, value in by_title.items() if value == chosen), None)

    @reporting("page")
    def choose() -> None:
        if st.session_state[key] in by_title:
            on_choose(by_title[st.session_state[key]])

    st.selectbox(
        label, by_title, key=key, on_change=choose, label_visibility="visible" if labelled else "collapsed"
    )
