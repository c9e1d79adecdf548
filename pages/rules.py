"""The Rules page: what each rule finds, with a broken example and its fix."""

import difflib

import streamlit as st

from graphstep.rules import RULES
from graphstep.samples import sample
from graphstep.ui.text import badge, show_html, tag


def code_of(sample_id):
    """A sample's lines after its docstring."""
    return sample(sample_id).path.read_text(encoding="utf-8").split('"""', 2)[2].strip().splitlines()


with st.sidebar:
    name = st.radio("Rule", RULES, key="rule", bind="query-params", label_visibility="collapsed")

rule = RULES[name]
broken, fixed = rule.example("broken"), rule.example("fixed")

with st.container(width=860):
    tone = {"error": "bad", "warning": "wary", "note": "busy"}[rule.severity]
    silence = "LangGraph raises an error" if rule.loud else "silent in LangGraph"
    show_html("heading", tag("h1", rule.name), badge(rule.severity, tone), badge(silence))
    st.markdown(f"**{rule.summary}**\n\n{rule.explanation}")

    st.subheader("An example, and its fix", anchor=False)
    st.markdown(sample(broken).description)
    before, after = code_of(broken), code_of(fixed)
    changes = list(difflib.unified_diff(before, after, lineterm="", n=4))[3:]
    st.code("\n".join("  ⋯" if line.startswith("@@") else line for line in changes), language="diff")
    with st.container(horizontal=True):
        for label, example in (("Debug the broken graph", broken), ("Debug the fixed graph", fixed)):
            st.page_link(
                "pages/debug.py", label=label, icon=":material/step_over:", query_params={"sample": example}
            )
    with st.expander("The whole broken graph", type="compact"):
        st.code("\n".join(before))
