"""Show users' text as text. Streamlit reads labels, captions and alerts as Markdown."""

import json
import re
from html import escape
from typing import Any, Literal, TypeAlias

import streamlit as st

Tone: TypeAlias = Literal["plain", "good", "wary", "bad", "busy"]


class Html(str):
    """Markup of ours, which is not escaped again."""


def tag(name: str, *content: str, style: str = "") -> Html:
    """An element with the CSS classes in `style`. Content that is not `Html` is escaped."""
    inner = "".join(part if isinstance(part, Html) else escape(_encodable(part)) for part in content)
    return Html(f'<{name} class="{style}">{inner}</{name}>')


def badge(text: str, tone: Tone = "plain") -> Html:
    return tag("span", text, style=f"gs-badge gs-{tone}")


def show_html(style: str, *content: str) -> None:
    """Show a block that frame.css styles as `.gs-<style>`."""
    st.html(tag("div", *content, style=f"gs-{style}"))


def show_note(text: str) -> None:
    """Like `st.caption`, for any text."""
    show_html("note", text)


def show_problem(text: str) -> None:
    """Like `st.error`, for any text. Line breaks and indents are kept."""
    st.html(f'<div class="gs-problem" role="alert">{tag("span", text)}</div>')


def literal(text: str) -> str:
    """Markdown that shows a text as it is, for a widget's label."""
    if re.fullmatch(r"[^\W_]+([ _-][^\W_]+)*", text):  # left bare, since screen readers get the Markdown
        return text
    text = " ".join(_encodable(text).split())
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}"


def json_line(value: Any) -> str:
    return _encodable(json.dumps(value, ensure_ascii=False))


def json_text(value: Any, width: int = 36) -> str:
    """JSON on one line when it fits in `width`, and otherwise with one item a line."""
    line = json_line(value)
    if len(line) <= width or not value or not isinstance(value, dict | list):
        return line
    if isinstance(value, list):
        items = [json_text(item, width) for item in value]
    else:
        items = [f"{json_text(str(key))}: {json_text(item, width)}" for key, item in value.items()]
    return line[0] + ("\n" + ",\n".join(items)).replace("\n", "\n  ") + "\n" + line[-1]


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _encodable(text: str) -> str:
    """Streamlit cannot send a lone surrogate."""
    return text.encode(errors="backslashreplace").decode()
