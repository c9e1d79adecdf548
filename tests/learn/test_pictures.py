"""What the merge picture is given, from real runs."""

import operator
from typing import Annotated, TypedDict

import pytest
from langchain_core.messages import AIMessage
from langgraph.graph import START, StateGraph, add_messages

import graphstep
from graphstep.view.lesson.pictures import MOST_STEPS, pictures
from graphstep.view.names import node_colours


def recorded(kind, first, *nodes):
    builder = StateGraph(TypedDict("State", {"x": kind}))
    builder.add_sequence([(f"n{index}", node) for index, node in enumerate(nodes, 1)]).add_edge(START, "n1")
    return graphstep.record(builder.compile(), {"x": first})


def last_picture(kind, first, *writes):
    return pictures(recorded(kind, first, *(lambda state, write=write: {"x": write} for write in writes)))[
        -1
    ][0]


def told(shape, field):
    return [(item["text"], item[field]) for item in shape["items"]]


def test_items_keep_their_writers_colour():
    trace = recorded(Annotated[list, operator.add], ["a"], lambda _: {"x": ["a"]}, lambda _: {"x": ["b"]})
    [picture] = pictures(trace)[2]
    assert told(picture["new"], "writer") == [('"a"', "START"), ('"a"', "n1"), ('"b"', "n2")]
    assert [item["colour"] for item in picture["new"]["items"]] == list(node_colours(trace).values())
    given = [*picture["old"]["items"], *picture["updates"][0]["shape"]["items"]]
    assert [item["source"] for item in picture["new"]["items"]] == [item["id"] for item in given]


@pytest.mark.parametrize(
    ("kind", "first", "write", "old", "writers"),
    [
        (list, [1], [1, 2], ["overwritten"], ["n1", "n1"]),
        (
            Annotated[list, lambda old, new: (old + new)[-2:]],
            [1, 2],
            [3],
            ["left out", None],
            ["START", "n1"],
        ),
        (Annotated[list, lambda old, new: [*old, new]], [1], [2, 3], [None], ["START", "n1"]),
        (Annotated[dict, operator.or_], {"a": 1, "b": 1}, {"b": 2}, [None, "left out"], ["START", "n1"]),
        (Annotated[int, operator.add], 2, 3, ["used"], [None]),
        (Annotated[int, operator.add], 0, 3, ["used"], ["n1"]),
        (
            Annotated[list, add_messages],
            [AIMessage("a", id="1")],
            AIMessage("b", id="1"),
            ["left out"],
            ["n1"],
        ),
        (Annotated[list, add_messages], [("user", "a")], [("ai", "b")], [None], ["START", "n1"]),
    ],
)
def test_what_becomes_of_the_old_items(kind, first, write, old, writers):
    picture = last_picture(kind, first, write)
    assert [fate for _, fate in told(picture["old"], "fate")] == old
    assert [writer for _, writer in told(picture["new"], "writer")] == writers


def test_dropped_and_lost_writes_fall_away():
    def careless(state):
        state["x"] = 2
        return {"y": 3}

    step = pictures(recorded(int, 1, careless))[1]
    fates = {picture["key"]: told(picture["updates"][0]["shape"], "fate") for picture in step}
    assert fates == {"x": [("2", "lost")], "y": [("3", "dropped")]}


def test_long_values_and_long_runs_are_cut():
    assert last_picture(list, [], list(range(50)))["new"]["more"] == 42
    assert last_picture(list, [], list(range(5000)))["new"]["items"][0]["text"].startswith("5,000 items")
    builder = StateGraph(TypedDict("State", {"x": int})).add_node("up", lambda state: {"x": state["x"] + 1})
    graph = builder.add_edge(START, "up").add_edge("up", "up").compile()
    assert len(pictures(graphstep.record(graph, {"x": 0}, {"recursion_limit": 400}))) == MOST_STEPS
