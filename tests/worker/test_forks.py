"""Forks, and folding the same writes through another reducer."""

import pytest
from worker.scripts import calls, nodes_run, settled, write_graph

from graphstep.trace.restore import to_json
from graphstep.worker.messages import Edit, Refused

SPREAD = """
builder = StateGraph(State)
for name in ("short", "long1", "long2", "join"):
    builder.add_node(*logs(name))
builder.add_node(*logs("last"), defer=True).add_node("each", lambda item: logs(f"each{item}")[1](item))
builder.add_edge(START, "short").add_edge(START, "long1").add_edge("long1", "long2").add_edge("short", "last")
builder.add_edge(["short", "long2"], "join")
builder.add_conditional_edges("short", lambda state: [Send("each", 1), Send("each", 2)])
graph = builder.compile(checkpointer=%s)
"""


def finished(fork):
    assert settled(fork).phase == "paused", fork.error
    fork.resume()
    return settled(fork).trace


@pytest.mark.parametrize("saver", ["None", "InMemorySaver()"])
def test_a_fork_repeats_no_node_and_loses_no_send_join_or_deferred_node(run, tmp_path, saver):
    job = run(SPREAD % saver)
    whole = job.trace
    calls(tmp_path)
    for step in whole.steps:
        assert finished(job.fork(step.index)).output == whole.output
        done = whole.state_at(step.index)["log"]
        assert sorted(calls(tmp_path)) == sorted(whole.output["log"][len(done) :])


def test_a_fork_takes_edits_and_the_current_code_and_leaves_its_parent(run, tmp_path):
    body = 'graph = chain(logs("%s"), ("b", lambda state: {"n": state["n"] %s}), logs("c"))'
    job = run(body % ("a", "/ 0"))
    job.close()
    write_graph(tmp_path, body % ("renamed", "+ 1"))
    fork = settled(job.fork(2))
    fork.edit([Edit("n", 10)])
    trace = finished(fork)
    assert (trace.output, nodes_run(trace)) == ({"n": 11, "log": ["a", "c"]}, ["a", "b", "c"])
    assert (job.trace.status, trace.findings) == ("failed", [])
    assert finished(fork.fork(1)).output["n"] == 1
    assert finished(fork.fork(2)).output["n"] == 11


def test_a_fork_from_a_failed_step_keeps_the_tasks_that_finished(run, tmp_path):
    body = """
    def flaky(state):
        time.sleep(0.2)
        return {"n": 1 // %d}
    builder = StateGraph(State).add_node(*logs("paid")).add_node(flaky)
    graph = builder.add_edge(START, "paid").add_edge(START, "flaky").compile()
    """
    job = run(body % 0)
    write_graph(tmp_path, body % 1)
    assert (finished(job.fork(1)).output, calls(tmp_path)) == ({"n": 1, "log": ["paid"]}, ["paid"])


def test_a_fork_still_stops_at_interrupt_before(run):
    job = run('graph = chain(logs("a"), logs("b"), interrupt_before=["b"])')
    job.resume()
    assert [finished(settled(job).fork(step)).status for step in (1, 2, 3)] == [
        "interrupted",
        "interrupted",
        "completed",
    ]


def test_objects_come_back_as_they_were_at_the_step(run):
    job = run("""
    import enum, datetime
    from dataclasses import dataclass
    from langgraph.store.memory import InMemoryStore
    class Colour(enum.Enum):
        RED = 1
    class Box:
        def __init__(self):
            self.count, self._hidden = 0, "kept"
    class Things(State):
        things: list
    def make(state, *, store):
        @dataclass
        class Local:
            size: int
        store.put(("notes",), "k", {"v": "stored"})
        return {"things": [Colour.RED, Box(), datetime.timedelta(2), Path("p"), bytearray(b"x"), Point(3)]}
    @dataclass
    class Point:
        x: int
    def use(state, *, store):
        colour, box, span, path, data, point = state["things"]
        box.count += 1
        seen = [colour is Colour.RED, box.count, box._hidden, span.days, path.name, bytes(data), point]
        return {"log": [repr(seen), store.get(("notes",), "k").value["v"]]}
    graph = chain(make, use, state=Things, store=InMemoryStore())
    """)
    expected = ["[True, 1, 'kept', 2, 'p', b'x', Point(x=3)]", "stored"]
    assert finished(job.fork(1)).output["log"] == job.trace.output["log"] == expected


def test_what_cannot_be_restored_is_named(run, tmp_path):
    body = """
    class Held(State):
        link: object
    graph = chain(("open", lambda state: {"link": sqlite3.connect(":memory:")}), logs("%s"), state=Held)
    """
    job = run(body % "use")
    fork = settled(job.fork(1))
    assert fork.phase == "not-loaded" and 'key "link"' in fork.error and "Connection" in fork.error
    write_graph(tmp_path, 'graph = chain(logs("other"))')
    assert 'the node "open"' in settled(job.fork(0)).error
    with pytest.raises(Refused, match="Step 9"):
        job.fork(9)


def imagined(job, key, reducer):
    answer = job.what_if(key, reducer)
    return [
        None if value is None else to_json(answer.values, value) for value in answer.imagined
    ], answer.error


def test_what_if_folds_the_same_writes_and_runs_no_node(run, tmp_path):
    job = run('graph = chain(logs("a"), ("b", lambda state: {"n": 2}), logs("c"))', {"n": 5})
    calls(tmp_path)
    assert imagined(job, "log", "replace") == ([None, ["a"], ["a"], ["c"]], None)
    assert imagined(job, "n", "operator.add") == ([5, 5, 7, 7], None)
    job.close()
    assert imagined(job, "n", "append") == ([[5], [5], [5, 2], [5, 2]], None)
    assert [message["content"] for message in imagined(job, "log", "add_messages")[0][-1]] == ["a", "c"]
    values, error = imagined(job, "log", "operator.or_")
    assert (len(values), error[:29], calls(tmp_path)) == (3, "Step 3 would fail. TypeError:", [])
    with pytest.raises(Refused, match="no key"):
        job.what_if("missing", "replace")
