"""Long lists of numbers are copied and checked by quicker means, which must come to the same."""

from typing import Any, TypedDict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langgraph.graph import START, StateGraph

import graphstep
from graphstep.recorder.encoder import Encoder
from graphstep.trace.restore import to_python
from graphstep.trace.values import Values

ODD_ONES = [
    0.0,
    -0.0,
    0,
    1,
    1.0,
    True,
    0.5,
    float("nan"),
    float("inf"),
    -float("inf"),
    1e308,
    2**70,
    "0.5",
    None,
]


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.tuples(st.sampled_from([0.5, 1.0, 1]), st.lists(st.sampled_from(ODD_ONES), max_size=3))))
def test_each_number_keeps_its_type_and_one_id(recipes):
    values = Values()
    for unit, odd_ones in recipes:
        numbers = [*odd_ones, *(unit * (index % 30 + 1) for index in range(40))]
        found = Encoder(values, []).encode(numbers)
        assert repr(to_python(values, found)) == repr(numbers)
        assert values.items(found) == tuple(map(values.add_scalar, numbers))


class State(TypedDict):
    chunks: Any


def chunk(first):
    return {"vector": [first, *(index + 0.25 for index in range(99))]}


@pytest.mark.parametrize(
    ("first", "change"),
    [
        (0.5, lambda vector: vector.__setitem__(99, 0.125)),
        (0.5, lambda vector: vector.__setitem__(0, np.zeros(3))),
        (0.5, list.reverse),
        (0.5, list.pop),
        (0.5, lambda vector: vector.append(0.5)),
        (1.0, lambda vector: vector.__setitem__(0, True)),
        (0.0, lambda vector: vector.__setitem__(0, -0.0)),
        (1, lambda vector: vector.__setitem__(0, 1.0)),
    ],
)
@pytest.mark.parametrize("which", [0, 1])
def test_a_change_to_an_embedding_is_blamed_on_its_node(first, change, which):
    def edit(state):
        change(state["chunks"][which]["vector"])

    nodes = [
        ("add", lambda state: {"chunks": [*state["chunks"], chunk(first)]}),
        ("look", lambda state: print(np.mean(state["chunks"][0]["vector"]))),
        ("change", edit),
    ]
    graph = StateGraph(State).add_sequence(nodes).add_edge(START, "add")
    trace = graphstep.record(graph, {"chunks": [chunk(first)]})
    tasks = [task for step in trace.steps for task in step.tasks]
    assert [(task.node, each.key) for task in tasks for each in task.mutations] == [("change", "chunks")]
    assert trace.state_at(2)["chunks"] == [chunk(first)] * 2
