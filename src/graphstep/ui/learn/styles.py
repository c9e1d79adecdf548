"""The styles of the Learn page, and of what-if's table."""

from pathlib import Path

import streamlit as st

_STYLE = f"<style>{Path(__file__).with_suffix('.css').read_text(encoding='utf-8')}</style>"


def show_styles() -> None:
    st.html(_STYLE)
