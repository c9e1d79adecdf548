"""What every page has around it."""

from pathlib import Path

import streamlit as st

_FOLDER = Path(__file__).parent
_STYLE = f"<style>{(_FOLDER / 'frame.css').read_text(encoding='utf-8')}</style>"
_LOGO = (_FOLDER / "logo.svg").read_text(encoding="utf-8")


def show_frame() -> None:
    st.set_page_config(page_title="graphstep", page_icon=_LOGO, layout="wide", initial_sidebar_state=300)
    st.html(_STYLE)
    st.logo(_LOGO)


def show_own_bug(error: Exception) -> bool:
    """In place of Streamlit's traceback, which would show paths to any visitor."""
    st.error(f"This is a bug in graphstep ({type(error).__name__}). The details are in your terminal.")
    return True
