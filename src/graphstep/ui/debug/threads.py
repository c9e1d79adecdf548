"""Browse the threads in a checkpointer's database, a page at a time."""

from collections.abc import Callable

import streamlit as st

from graphstep.stored import StoreError, list_branches, list_threads
from graphstep.ui.debug.choice import show_choice
from graphstep.ui.debug.tab import reporting, show
from graphstep.ui.opening import open_thread
from graphstep.ui.runs import RecentRun
from graphstep.ui.text import literal, show_note, show_problem
from graphstep.worker.messages import StoredThread

PAGE_SIZE = 20

_briefly_cached = st.cache_data(ttl=5, max_entries=20, show_spinner=False)
_threads, _branches = _briefly_cached(list_threads), _briefly_cached(list_branches)


def show_threads(run: RecentRun) -> None:
    if run.subject.kind != "database":
        return
    shown = run.job.source if run.job and isinstance(run.job.source, StoredThread) else None
    code_key = f"code-{run.subject.key}"

    @reporting("page")
    def replay(thread_id: str, checkpoint_id: str | None = None) -> None:
        show(open_thread(run.subject, thread_id, st.session_state[code_key].strip() or None, checkpoint_id))

    st.text_input(
        "The graph's code (optional)",
        (shown and shown.graph) or "",
        key=code_key,
        placeholder="agent.py:graph",
        help="Adds the edges, reducers and source. No node is run.",
        on_change=lambda: replay(shown.thread_id, shown.checkpoint_id) if shown else None,
    )
    try:
        with st.container():
            if shown and len(branches := _branches(shown.database, shown.thread_id)) > 1:
                # The newest branch is the thread itself.
                ends = [None, *(branch.checkpoint_id for branch in branches[1:])]
                titles = {end or "": f"{each.updated} UTC" for end, each in zip(ends, branches, strict=True)}
                chosen = shown.checkpoint_id or ""
                show_choice("Branch", titles, chosen, lambda end: replay(shown.thread_id, end or None))
        _show_page(str(run.subject.source), run.subject.key, shown.thread_id if shown else None, replay)
    except StoreError as error:
        show_problem(str(error))


def _show_page(database: str, key: str, shown: str | None, replay: Callable[[str], None]) -> None:
    search = st.text_input(
        "Threads", key=f"search-{key}", placeholder="Search by id", icon=":material/search:"
    )
    starts: list[str | None] = st.session_state.setdefault(f"pages-{key}-{search}", [None])
    page = _threads(database, after=starts[-1], limit=PAGE_SIZE, search=search.strip() or None)
    if not page.threads:
        show_note("No thread matches." if search else "This database holds no threads.")
        return
    ids = [thread.id for thread in page.threads]
    st.session_state["thread"] = shown if shown in ids else None
    with st.container(height=280 if len(ids) > 5 else "content", border=False):
        st.radio(
            "Thread",
            ids,
            format_func=literal,
            captions=[f"{each.updated} UTC" for each in page.threads],
            key="thread",
            label_visibility="collapsed",
            on_change=lambda: replay(st.session_state["thread"]),
        )
    if page.next or len(starts) > 1:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Previous", size="medium", disabled=len(starts) == 1, on_click=starts.__delitem__, args=(-1,)
            )
            st.button(
                "Next", size="medium", disabled=not page.next, on_click=starts.append, args=(page.next,)
            )
            show_note(f"Page {len(starts)}")
