"""The app's navigation. Start it with `graphstep`, or with `streamlit run app.py`."""

import streamlit as st

from graphstep.ui.frame import show_frame, show_own_bug
from graphstep.ui.server import MIDDLEWARE, lifespan


def main() -> None:
    show_frame()
    pages = [
        st.Page("pages/debug.py", title="Debug", icon=":material/step_over:", default=True),
        st.Page("pages/learn.py", title="Learn", icon=":material/school:"),
        st.Page("pages/compare.py", title="Compare", icon=":material/compare_arrows:"),
        st.Page("pages/rules.py", title="Rules", icon=":material/rule:"),
    ]
    st.navigation(pages).run()


app = st.App(main, lifespan=lifespan, middleware=MIDDLEWARE, on_script_error=show_own_bug)
