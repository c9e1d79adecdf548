"""The Rules page: what each rule finds, with a broken example and its fix."""

import streamlit as st

from graphstep.rules import RULES
from graphstep.rules.examples import example_code, example_diff
from graphstep.samples import sample
from graphstep.ui.text import badge, show_html, tag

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
    st.code(example_diff(rule, context=4), language="diff")
    with st.container(horizontal=True):
        for label, example in (("Debug the broken graph", broken), ("Debug the fixed graph", fixed)):
            st.page_link(
                "pages/debug.py", label=label, icon=":material/step_over:", query_params={"sample": example}
            )
    with st.expander("The whole broken graph", type="compact"):
        st.code("\n".join(example_code(broken)))
