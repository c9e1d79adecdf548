import datetime
import operator
import sqlite3
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

import pytest
from langchain_core.messages import AIMessage
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt
from pydantic import SecretStr

import graphstep
from graphstep.stored import StoreError, list_branches, read_thread
from graphstep.trace.redaction import redacted

THREAD = {"configurable": {"thread_id": "t"}}


class State(TypedDict, total=False):
    log: Annotated[list, operator.add]
    data: Any


def logs(name):
    return lambda state: {"log": [name]}


def chain(state=State, /, **nodes):
    return StateGraph(state).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))


def run(store, builder, *inputs, **options):
    with store.saver() as saver:
        graph = builder.compile(saver)
        for given in inputs:
            with suppress(KeyError):
                graph.invoke(given, THREAD, **options)
    return graph


def nodes_in(run):
    return [[task.node for task in step.tasks] for step in run.steps]


def fan_out():
    inner = chain(deep=chain(core=lambda _: {"data": 1}).compile(), last=lambda _: {"data": 2}).compile()
    builder = chain(plan=logs("plan"), inner=inner).add_node("work", lambda item: {"log": [item]})
    return builder.add_conditional_edges("inner", lambda _: [Send("work", 1), Send("work", 2)], ["work"])


@pytest.mark.parametrize("with_code", [True, False])
def test_a_thread_replays_as_it_ran_and_is_left_unchanged(store, with_code, tmp_path):
    with graphstep.watch() as traces:
        graph = run(store, fan_out(), {"log": ["in"]})
    live, before = traces[0], store.contents()
    trace = read_thread(store.address, "t", graph=graph if with_code else None)
    assert store.contents() == before
    assert (trace.status, trace.output, nodes_in(trace)) == ("completed", live.output, nodes_in(live))
    assert [trace.state_at(n) for n in range(4)] == [live.state_at(n) for n in range(4)]
    inner = trace.steps[2].tasks[0].runs[0]
    assert nodes_in(inner) == [[START], ["deep"], ["last"]]
    assert nodes_in(inner.steps[1].tasks[0].runs[0]) == [[START], ["core"]]
    assert [trace.values.scalar(task.payload) for task in trace.steps[3].tasks] == [1, 2]
    assert trace.graph.keys["log"].channel == "reducer"
    assert set(trace.graph.nodes["inner"].subgraph.nodes) == {START, "deep", "last"}
    assert bool(trace.sources) == with_code == all("unreachable-node" not in gap for gap in trace.gaps)
    assert "lost-mutation" in trace.gaps[0]
    trace.save(tmp_path / "t.graphstep")
    assert graphstep.load(tmp_path / "t.graphstep").run == trace.run
    assert store.address.encode() not in (tmp_path / "t.graphstep").read_bytes()


def test_every_branch_of_a_forked_thread_replays(store):
    with store.saver() as saver:
        graph = chain(a=logs("a"), b=logs("b")).compile(saver)
        graph.invoke({"log": []}, THREAD)
        after_a = next(state for state in graph.get_state_history(THREAD) if state.next == ("b",))
        edited = graph.invoke(None, graph.update_state(after_a.config, {"log": ["edit"]}))
        graph.invoke(None, after_a.config)
    branches = list_branches(store.address, "t")
    traces = [read_thread(store.address, "t", checkpoint_id=branch.checkpoint_id) for branch in branches]
    assert [trace.output["log"] for trace in traces] == [["a", "b"], edited["log"], ["a", "b"]]
    assert [branch.forked_after for branch in branches] == [1, 1, 1]
    assert (traces[1].steps[2].kind, traces[1].state_at(2)["log"][-1]) == ("resume", "edit")
    assert read_thread(store.address, "t").run == traces[0].run
    with pytest.raises(StoreError, match="no checkpoint 'x'"):
        read_thread(store.address, "t", checkpoint_id="x")


def test_a_pause_and_its_answer_are_steps(store):
    builder = chain(ask=lambda _: {"data": interrupt("sure?")})
    run(store, builder, {"log": []})
    paused = read_thread(store.address, "t")
    assert (paused.status, paused.output["__interrupt__"][0].value) == ("interrupted", "sure?")
    run(store, builder, Command(resume="yes"), {"log": ["again"]})
    trace = read_thread(store.address, "t")
    assert [(step.kind, step.tasks[0].outcome) for step in trace.steps] == [
        ("input", "done"),
        ("superstep", "interrupted"),
        ("resume", "done"),
        ("superstep", "done"),
        ("input", "done"),
        ("superstep", "interrupted"),
    ]
    assert trace.state_at(3)["data"] == "yes"


def test_a_failure_is_explained(store):
    def read(state):
        return {"log": [state["data"]]}

    graph = run(store, chain(read=read), {"log": []})
    trace = read_thread(store.address, "t", graph=graph)
    assert (trace.status, trace.run.pending) == ("failed", ["read"])
    assert [(found.rule, found.key) for found in trace.findings] == [("missing-key", "data")]


@dataclass
class Parcel:
    weight: int


def test_values_come_back_without_importing_their_classes(store, monkeypatch):
    day = datetime.date(2025, 1, 31)
    values = [Parcel(3), {1, 2}, day, AIMessage("hi"), SecretStr("well-kept"), "is well-kept"]
    monkeypatch.setattr(Parcel, "__module__", "this")
    run(store, chain(a=lambda _: {"data": values}), {})
    trace = read_thread(store.address, "t")
    assert trace.output["data"] == [{"weight": 3}, *values[1:]]
    assert "this" not in sys.modules
    assert redacted(trace).output["data"][-1] == "is [hidden-1]"


def test_a_pickled_value_is_not_opened(sqlite):
    with sqlite.saver() as saver:
        saver.serde = JsonPlusSerializer(pickle_fallback=True)
        chain(a=lambda _: {"data": range(3)}).compile(saver).invoke({}, THREAD)
    with pytest.raises(StoreError, match="encrypted or pickled"):
        read_thread(sqlite.address, "t")


def test_a_database_without_task_paths_still_names_its_tasks(sqlite):
    builder = fan_out().add_node("join", logs("join")).add_edge(["plan", "inner"], "join")
    run(sqlite, builder, {"log": []})
    expected = read_thread(sqlite.address, "t").run
    with closing(sqlite3.connect(sqlite.address)) as connection:
        if "task_path" in [row[1] for row in connection.execute("PRAGMA table_info(writes)")]:
            connection.execute("ALTER TABLE writes DROP COLUMN task_path")
    assert nodes_in(read_thread(sqlite.address, "t")) == nodes_in(expected)
    assert nodes_in(expected)[-1] == ["join", "work", "work"]


def test_a_subgraph_with_its_own_memory_is_split_among_its_calls(store):
    inner = chain(MessagesState, reply=lambda _: {"messages": ["hi"]}).compile(checkpointer=True)
    run(store, chain(inner=inner), {"log": []}, {"log": []})
    runs = [run for step in read_thread(store.address, "t").steps for task in step.tasks for run in task.runs]
    assert [nodes_in(run) for run in runs] == [[[START], ["reply"]]] * 2


def test_a_thread_saved_only_at_exit_shows_its_state_and_says_what_is_missing(store):
    graph = run(store, chain(a=logs("a"), b=logs("b")), {"log": []}, {"log": []}, durability="exit")
    trace = read_thread(store.address, "t", graph=graph)
    assert (trace.status, trace.output, trace.findings) == ("completed", {"log": ["a", "b"] * 2}, [])
    assert any("not stored" in gap for gap in trace.gaps)


def test_a_delta_channel_is_rebuilt_with_the_code_and_marked_without(store):
    delta = pytest.importorskip("langgraph.channels.delta", reason="LangGraph 1.0 has no DeltaChannel")

    class Deltas(TypedDict):
        log: Annotated[list, delta.DeltaChannel(lambda old, writes: sum(writes, old), snapshot_frequency=3)]

    graph = run(store, chain(Deltas, **{name: logs(name) for name in "abcd"}), {"log": ["in"]})
    trace = read_thread(store.address, "t", graph=graph)
    assert [trace.state_at(n)["log"] for n in range(5)] == [["in", *"abcd"[:n]] for n in range(5)]
    bare = read_thread(store.address, "t")
    assert repr(bare.output["log"]) == "<not stored whole>"
    assert any(gap.startswith("log is stored as its writes") for gap in bare.gaps)


@pytest.mark.parametrize("with_code", [True, False])
def test_a_functional_workflow_replays(store, with_code):
    double = task(lambda number: number * 2)
    with store.saver() as saver:

        @entrypoint(saver)
        def flow(number):
            return double(number).result() + 1

        flow.invoke(4, THREAD)
    trace = read_thread(store.address, "t", graph=flow if with_code else None)
    assert (trace.status, trace.output, nodes_in(trace)) == ("completed", 9, [[START], ["flow", "(task)"]])


def test_code_that_did_not_run_the_thread_is_not_used(sqlite):
    run(sqlite, chain(a=logs("a")), {"log": []})
    trace = read_thread(sqlite.address, "t", graph=chain(other=logs("b")).add_edge("other", END).compile())
    assert set(trace.graph.nodes) == {START, "a"}
    assert any("lacks a" in gap for gap in trace.gaps)


def test_a_damaged_thread_is_refused(sqlite):
    run(sqlite, chain(a=logs("a")), {"log": []})
    with closing(sqlite3.connect(sqlite.address, isolation_level=None)) as connection:
        connection.execute("UPDATE checkpoints SET checkpoint = substr(checkpoint, 1, 40)")
    with pytest.raises(StoreError, match="'t' is damaged"):
        read_thread(sqlite.address, "t")


@pytest.mark.skipif(not hasattr(StateGraph, "set_node_defaults"), reason="needs error handlers")
def test_a_handled_error_shows_its_handler(sqlite):
    builder = StateGraph(State).add_node("a", lambda state: state["data"], error_handler=logs("handled"))
    with graphstep.watch() as traces:
        graph = run(sqlite, builder.add_edge(START, "a"), {"log": []})
    trace = read_thread(sqlite.address, "t", graph=graph)
    assert (trace.status, trace.findings, nodes_in(trace)) == ("completed", [], nodes_in(traces[0]))
