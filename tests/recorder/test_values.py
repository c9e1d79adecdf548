import dataclasses
import datetime
import enum
import math
import threading
from collections import Counter, OrderedDict, deque
from decimal import Decimal
from typing import Any, NamedTuple, TypedDict
from uuid import UUID

import pytest
from graph_files import serious
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from pydantic import BaseModel

import graphstep
from graphstep.report import as_json
from graphstep.trace.restore import to_python


class State(TypedDict, total=False):
    value: Any
    done: bool


def through(node, value):
    return graphstep.record(
        StateGraph(State).add_node("node", node).add_edge(START, "node"), {"value": value}
    )


def look(state):
    return {"done": bool(str(type(state["value"])).join([]) or True)}


class Colour(enum.Enum):
    RED = 1


class Point(NamedTuple):
    x: int


@dataclasses.dataclass(slots=True)
class Slotted:
    items: list


class Model(BaseModel):
    items: list


VALUES = [
    AIMessage("hi", id="1", tool_calls=[{"name": "t", "args": {"a": 1}, "id": "c"}]),
    datetime.datetime(2020, 1, 2, tzinfo=datetime.UTC),
    {1, "a", (2, 3)},
    frozenset({1}),
    b"\xff\x00",
    "\ud800",
    {1: "a", (1, 2): "b", None: "c"},
    [1, True, 1.0, -0.0, math.inf],
    Decimal("1.10"),
    UUID(int=5),
    Colour.RED,
    Point(1),
    Slotted([1]),
    Model(items=[1]),
    OrderedDict(b=1, a=2),
    Counter("aab"),
    deque([1]),
    bytearray(b"a"),
]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_comes_back_equal_and_of_the_same_type(value):
    trace = through(look, value)
    restored = trace.state_at(1)["value"]
    assert (restored, type(restored)) == (value, type(value))
    assert as_json(trace)["findings"] == []


scalars = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | st.binary(max_size=2)
)
nested = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=30) | st.tuples(inner) | st.dictionaries(scalars, inner, max_size=15)
    ),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(nested, nested)
def test_any_nested_value_comes_back_exactly(first, second):
    trace = through(lambda state: {"value": second}, first)
    assert repr([trace.state_at(0), trace.state_at(1)]) == repr([{"value": first}, {"value": second}])


def test_nan_and_huge_integers_are_kept_and_are_no_change():
    trace = through(look, [math.nan, 10**5000])
    kept = trace.output["value"]
    assert math.isnan(kept[0]) and kept[1] == 10**5000
    assert trace.findings == []


def test_a_generator_is_not_used_up_and_the_trace_says_what_it_lacks():
    numbers = (number for number in range(3))
    trace = through(look, [numbers, threading.Lock()])
    assert list(numbers) == [0, 1, 2]
    assert [gap.split()[0].rpartition(".")[2] for gap in trace.gaps] == ["generator", "lock"]


def test_an_object_whose_methods_raise_does_no_harm():
    class Hostile(Exception):
        def __repr__(self):
            raise RuntimeError

        def __eq__(self, other):
            raise RuntimeError

        __hash__ = None

    trace = through(lambda state: {"value": [*state["value"], Hostile()]}, [Hostile()])
    assert (trace.status, trace.findings) == ("completed", [])
    assert "repr raised" in as_json(trace)["output"]["value"][0]


def test_cycles_and_extreme_shapes_are_cut_and_said_to_be():
    cycle, deep, wide = [], [], []
    cycle.append(cycle)
    for _ in range(5000):
        deep = [deep]
    for _ in range(60):
        wide = [wide, wide]
    trace = through(look, [cycle, deep, wide])
    assert trace.status == "completed"
    assert ["cycle" in trace.gaps[0], "levels" in trace.gaps[1]] == [True, True]


def set_true(value):
    value[0] = True


def move_between_neighbours(value):
    value[1].insert(0, value[0].pop())


def rename(value):
    value["b"] = value.pop("a")


def set_field(value):
    value.items = [2]


def set_content(value):
    value[0].content = "changed"


@pytest.mark.parametrize(
    ("change", "value"),
    [
        (set_true, [1]),
        (move_between_neighbours, [[1], []]),
        (rename, {"a": 1}),
        (set_field, Slotted([1])),
        (set_field, Model(items=[1])),
        (set_content, [AIMessage("hi")]),
        (set_true, bytearray(2)),
    ],
)
def test_the_smallest_change_in_place_is_seen(change, value):
    trace = through(lambda state: change(state["value"]), value)
    assert serious(trace) == [("leaked-mutation", "node", "value")]


def test_a_change_through_a_name_outside_the_state_is_seen():
    rows = [{"n": number} for number in range(3000)]
    trace = through(lambda state: rows[1500].update(n=-1), rows)
    assert serious(trace) == [("leaked-mutation", "node", "value")]
    assert [trace.state_at(step)["value"][1500] for step in (0, 1)] == [{"n": 1500}, {"n": -1}]


def test_an_instance_of_a_plain_class_is_kept_as_it_was():
    class Account:
        def __init__(self):
            self.balance = 5

    def charge(state):
        state["value"].balance -= 1

    trace = through(charge, account := Account())
    assert (trace.state_at(0)["value"].balance, trace.state_at(1)["value"]) == (5, account)
    assert serious(trace) == [("leaked-mutation", "node", "value")]


def test_arrays_and_frames_are_kept_as_they_were():
    pandas = pytest.importorskip("pandas")

    def add_column(state):
        state["value"]["frame"]["b"] = 2

    trace = through(
        add_column, {"frame": pandas.DataFrame({"a": [1]}), "array": pandas.Series([1.0]).to_numpy()}
    )
    assert [list(trace.state_at(step)["value"]["frame"]) for step in (0, 1)] == [["a"], ["a", "b"]]
    assert serious(trace) == [("leaked-mutation", "node", "value")]


def through_a_box(state):
    box = []
    box.append(state["value"])
    box[0].append(2)


def through_a_rebound_name(state):
    items = []
    if state["value"]:
        items = state["value"]
    items += [2]


def through_a_copy_of_the_state(state):
    own = dict(state)
    own["value"] += [2]


def through_a_sort_key(state):
    rows = [state["value"]]
    rows.sort(key=list.pop)


def through_a_mapped_method(state):
    return {"done": bool(list(map(list.pop, [state["value"]])))}


@pytest.mark.parametrize(
    "node",
    [
        through_a_box,
        through_a_rebound_name,
        through_a_copy_of_the_state,
        through_a_sort_key,
        through_a_mapped_method,
    ],
)
def test_a_roundabout_change_is_not_taken_for_work_on_a_local(node):
    trace = through(node, [1])
    assert (serious(trace), trace.gaps) == ([("leaked-mutation", "node", "value")], [])


def test_nodes_and_keys_may_be_named_by_enum_members():
    name = enum.StrEnum("Name", ["node", "key"])
    builder = StateGraph(TypedDict("Named", {name.key: int}))
    graph = builder.add_node(name.node, lambda state: {name.key: 2}).add_edge(START, name.node).compile()
    trace = graphstep.record(graph, {name.key: 1})
    assert (trace.gaps, trace.output) == ([], {"key": 2})
    assert [to_python(trace.values, chunk) for chunk in trace.steps[1].updates] == [{"node": {"key": 2}}]


@pytest.mark.parametrize("reply", [("ai", "hi"), {"role": "ai", "content": "hi"}, AIMessage("hi")])
def test_an_updates_chunk_spells_a_message_as_the_stream_does(reply):
    builder = StateGraph(MessagesState).add_node("node", lambda state: {"messages": [reply]})
    with graphstep.watch() as traces:
        (streamed,) = (
            builder.add_edge(START, "node").compile().stream({"messages": []}, stream_mode="updates")
        )
    assert to_python(traces[0].values, traces[0].steps[1].updates[0]) == streamed
