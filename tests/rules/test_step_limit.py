"""A step limit that is merely too low is told from a loop that never ends."""

from typing import TypedDict

import pytest
from langgraph.graph import END, START, StateGraph

import graphstep


class State(TypedDict, total=False):
    mode: str
    calls: int


def agent(ends_after):
    """Three steps, then a loop through a join, then two steps more."""
    builder = StateGraph(State).add_sequence(
        [("classify", lambda state: {"mode": "refund", "calls": 0}), ("enrich", lambda state: None)]
    )
    for name in ("agent", "left", "right", "quote", "reply"):
        builder.add_node(name, lambda state: None)
    builder.add_node("tools", lambda state: {"calls": state["calls"] + 1})
    builder.add_edge(START, "classify").add_edge("enrich", "agent").add_edge(["left", "right"], "tools")
    builder.add_conditional_edges(
        "agent",
        lambda state: "quote" if state["mode"] and state["calls"] == ends_after else ["left", "right"],
    )
    return builder.add_edge("tools", "agent").add_edge("quote", "reply").add_edge("reply", END)


@pytest.mark.parametrize("limit", range(1, 9))
def test_a_graph_that_would_have_finished_is_told_to_raise_the_limit(limit):
    (finding,) = graphstep.record(agent(1), {}, {"recursion_limit": limit}).findings
    assert (finding.rule, finding.key) == ("runaway-loop", None)
    assert "too soon for a loop" in finding.message


@pytest.mark.parametrize("limit", [8, 9, 10, 30])
def test_an_endless_loop_is_named_wherever_in_it_the_limit_falls(limit):
    (finding,) = graphstep.record(agent(-1), {}, {"recursion_limit": limit}).findings
    named = finding.message.removeprefix("The loop through ").partition(" was still")[0]
    assert sorted(named.replace(" and", ",").split(", ")) == ["agent", "left", "right", "tools"]
