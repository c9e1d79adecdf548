"""Who is visiting. Anything that runs a visitor's code, or shows files or paths, needs `has_token()`."""

from uuid import uuid4

import streamlit as st

from graphstep.ui.gate import VISITOR_COOKIE, holds_token

WHERE_THE_LINK_IS = (
    "To use your own code, open the link with a token that graphstep printed in your terminal."
)


def has_token() -> bool:
    """Whether this browser came in by the link that the terminal printed."""
    return holds_token(st.context.cookies, st.context.headers.get("host", ""))


def tab_id() -> str:
    """Names this tab until it is reloaded."""
    return str(st.session_state.setdefault("tab-id", uuid4().hex))


def guest_id() -> str:
    """Names this browser, with or without the token."""
    return st.context.cookies.get(VISITOR_COOKIE) or tab_id()
