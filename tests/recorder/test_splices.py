"""A long list or dict that loses, gains or replaces a few items is stored as that difference."""

from typing import Any, TypedDict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langgraph.graph import END, START, StateGraph
from saving.saving_graphs import bytes_of

import graphstep
from graphstep.trace.splice import Splice
from graphstep.trace.values import Values
from graphstep.view.comparison import compare
from graphstep.worker.child.rebuilding import copy_values


class State(TypedDict):
    rows: Any
    count: int


def run_through(first, changes):
    """Each step writes what the next change makes of the rows."""

    def node(state):
        return {"rows": changes[state["count"]](state["rows"]), "count": state["count"] + 1}

    builder = StateGraph(State).add_node("node", node).add_edge(START, "node")
    builder.add_conditional_edges("node", lambda state: "node" if state["count"] < len(changes) else END)
    return graphstep.record(builder, {"rows": first, "count": 0}, {"recursion_limit": 10_000})


# Few distinct objects, so that the same one is in a list many times, and edits undo each other.
items = st.sampled_from([0, 1, True, 1.0, "a", None, (1, 2)]) | st.integers(1000, 1010).map(lambda n: [n])
edits = st.lists(st.tuples(st.integers(0, 70), st.integers(0, 3), st.lists(items, max_size=3)), max_size=3)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(items, min_size=20, max_size=70), st.lists(edits, min_size=1, max_size=8), st.booleans())
def test_any_edits_replay_save_and_keep_one_id_for_one_value(first, steps, as_dict):
    versions = [list(enumerate(first))]
    for step in steps:
        versions.append(pairs := versions[-1].copy())
        for at, dropped, added in step:
            pairs[at : at + dropped] = [((at + n) % 90, item) for n, item in enumerate(added)]
    truth = [dict(pairs) if as_dict else [item for _, item in pairs] for pairs in versions]
    trace = run_through(truth[0], [lambda _, rows=rows: rows for rows in truth[1:]])

    ids = [step.state["rows"] for step in trace.steps]
    assert len(set(ids)) == len(set(map(repr, truth)))
    for each in (trace, graphstep.load(bytes_of(trace))):
        replayed = [each.state_at(step.index)["rows"] for step in reversed(each.steps)]
        assert repr(replayed[::-1]) == repr(truth)
    copy_values(trace.values, copied := Values())
    assert len(copied.entries) == len(trace.values.entries)
    assert [copied.items(each) for each in ids] == [trace.values.items(each) for each in ids]


CHANGES = {
    "queue": (list, lambda rows: rows[1:]),
    "stack": (list, lambda rows: rows[:-1]),
    "window": (list, lambda rows: [*rows[1:], f"after {rows[-1][-9:]}{hash(rows[-1])}"]),
    "newest first": (list, lambda rows: [f"row {len(rows)}", *rows]),
    "one taken from the middle": (list, lambda rows: rows[:300] + rows[301:]),
    "one entry counted up": (dict.fromkeys, lambda rows: rows | {"row 700": (rows["row 700"] or 0) + 1}),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_trace_grows_with_the_change_and_not_with_the_container(name):
    build, change = CHANGES[name]
    expected = first = build(f"row {number}" for number in range(2000))
    trace = run_through(first, [change] * 250)
    assert sum(len(own) for _, _, _, own in trace.values.entries) < 20_000  # stored whole, over 450,000
    loaded = graphstep.load(bytes_of(trace))
    for step in loaded.steps:
        assert loaded.state_at(step.index)["rows"] == expected
        expected = change(expected)


def test_a_spliced_list_compares_equal_to_one_stored_whole():
    first = [f"row {number}" for number in range(100)]
    spliced = run_through(first, [lambda rows: rows[1:], lambda rows: rows[1:]])
    copied = run_through(first, [lambda rows: [row.lower() for row in rows[1:]], lambda rows: rows[2:]])
    heads = [trace.values.entries[trace.steps[1].state["rows"]][2] for trace in (spliced, copied)]
    assert [type(head) for head in heads] == [Splice, type(None)]
    assert compare(spliced, copied).divergence == 2
