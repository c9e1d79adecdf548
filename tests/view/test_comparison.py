from typing import TypedDict

import pytest
from graph_files import record_sample
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

import graphstep
from graphstep.recorder.driving import drive
from graphstep.recorder.recording import Recording
from graphstep.samples import sample
from graphstep.view.comparison import Difference, compare
from graphstep.view.tables import steps_by_keys


class State(TypedDict, total=False):
    rows: list


def run(*nodes, rows=()):
    builder = StateGraph(State).add_sequence([(f"n{index}", node) for index, node in enumerate(nodes)])
    graph = builder.add_edge(START, "n0").compile(InMemorySaver())
    return graphstep.record(graph, {"rows": list(rows)}, {"configurable": {"thread_id": "1"}})


@pytest.mark.parametrize("rule", ["dropped_key", "missing_reducer"])
def test_a_fix_diverges_where_the_fault_was_and_loses_the_finding(rule):
    broken, fixed = (record_sample(sample(f"faults/{rule}_{twin}")) for twin in ("broken", "fixed"))
    comparison = compare(broken, fixed)
    assert comparison.divergence == broken.findings[0].step
    assert (comparison.only_left, comparison.only_right, comparison.in_both) == (broken.findings, [], [])


def test_random_message_ids_are_no_difference():
    assert compare(*(record_sample(sample("agents/react_tools")) for _ in range(2))).divergence is None


def test_the_differing_item_of_a_large_value_is_named():
    traces = [
        run(
            lambda state: None,
            rows=[{"id": n, "tags": ["x" * 200, tag if n == 70 else 0]} for n in range(100)],
        )
        for tag in (1, True)
    ]
    assert compare(*traces).pairs[0].differences == [Difference('rows[70]["tags"][1]', "1", "True")]


def test_a_shorter_run_waits_at_its_end():
    pair = compare(run(lambda state: None), run(lambda state: None, lambda state: interrupt("?"))).pairs[2]
    assert (pair.steps, pair.paths, pair.differences) == ((1, 2), ("(ended)", "n1 interrupted"), [])


def test_runs_that_part_just_before_an_interrupt_stay_in_step():
    traces = []
    for rows in ([1], [2]):
        nodes = [
            ("price", lambda state, rows=rows: {"rows": rows}),
            ("ask", lambda state: interrupt("?") and None),
        ]
        graph = StateGraph(State).add_sequence(nodes).add_edge(START, "price").compile(InMemorySaver())
        recording, config = Recording(graph), {"configurable": {"thread_id": "1"}}
        for given in ({}, Command(resume="yes")):
            drive(recording, graph, given, config=config)
        traces.append(recording.trace)
    comparison = compare(*traces)
    assert comparison.pairs[comparison.divergence].steps == (1, 1)
    assert [comparison.beside(0, step)[1] for step in range(5)] == [0, 1, 2, 3, 4]
    assert list(steps_by_keys(traces[0])["nodes"]) == ["START", "price", "ask", '(answer: "yes")', "ask"]
