import dataclasses
import inspect
import io
import random
import re
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import pytest
from graph_files import CASES, record_case
from hypothesis import example, given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, interrupt
from saving.saving_graphs import bytes_of, chain, file_of, holding

import graphstep
from graphstep.recorder.capture import capturing
from graphstep.recorder.recording import Listener, Recording
from graphstep.trace import run
from graphstep.trace.file import lines, references
from graphstep.trace.file.reader import TraceFileError, TraceReader, read_trace
from graphstep.trace.file.writer import TraceWriter

FIXTURE = Path(__file__).parent / "format-1.graphstep"
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)

texts = st.text(st.characters(exclude_categories=()) | st.sampled_from('\ud83d\ude00\n\r\0"\\'))
leaves = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.binary() | texts | st.dates() | st.uuids()
)
data = st.recursive(
    leaves | st.just(7**5000),
    lambda inner: (
        st.lists(inner, max_size=30)
        | st.tuples(inner, inner)
        | st.frozensets(leaves)
        | st.dictionaries(leaves, inner, max_size=4)
    ),
    max_leaves=40,
)


def contents(trace):
    # By text, since NaN is unequal to itself and 1 equals True.
    entries = [
        (*entry[:2], hex(entry[2]) if entry[1] == "int" else repr(entry[2]), entry[3])
        for entry in trace.values.entries
    ]
    return (
        entries,
        trace.run,
        trace.graphs,
        trace.sources,
        trace.result,
        trace.config,
        trace.context,
        trace.gaps,
    )


@seeded
@given(st.lists(data, min_size=1, max_size=3))
@example(["\ud800", {"\udc80\n": "\ud83d\ude00"}, [float("nan"), -0.0, b"\xff", -(7**5000)]])
def test_saving_and_loading_changes_no_value(values):
    trace = holding(*values)
    assert contents(read_trace(bytes_of(trace, redact=False))) == contents(trace)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_saved_case_is_the_same_and_gives_the_same_findings(case, tmp_path):
    trace = record_case(case)
    trace.save(tmp_path / "run.graphstep")
    loaded = graphstep.load(tmp_path / "run.graphstep")
    assert loaded.findings == trace.findings
    assert loaded.hidden or contents(loaded) == contents(trace)


def test_a_file_cut_at_any_byte_gives_whole_steps_or_a_clear_error():
    trace = holding("é", [1, 2], {"a": None})
    trace.sources = {}
    whole, counts = bytes_of(trace), []
    for size in range(len(whole) - 1):
        try:
            partial = read_trace(whole[:size])
        except TraceFileError as error:
            assert not counts and re.search("is empty|ends before", str(error))
        else:
            assert (partial.status, partial.result) == ("stopped", None)
            assert partial.steps == trace.steps[: len(partial.steps)]
            counts.append(len(partial.steps))
    assert counts == sorted(counts) and set(counts) == {0, 1, 2, 3, 4}


@seeded
@given(st.data())
def test_a_changed_byte_never_gives_another_trace(draw):
    whole = bytearray(FIXTURE.read_bytes())
    whole[draw.draw(st.integers(0, len(whole) - 1))] ^= draw.draw(st.integers(1, 255))
    try:
        changed = read_trace(bytes(whole))
    except TraceFileError:
        return
    assert changed.steps == read_trace(FIXTURE).steps


def test_the_reader_follows_a_run_that_pauses_and_goes_on():
    stream, reader, seen = io.BytesIO(), TraceReader(), []
    writer = TraceWriter(stream, redact=False)

    def pass_on(write):
        start = stream.tell()
        write(recording.trace)
        for byte in stream.getvalue()[start:]:
            reader.feed(bytes([byte]))
        seen.append((reader.trace.status, len(reader.trace.steps)))

    class Follower(Listener):
        def after_step(self, run, step):
            pass_on(writer.write)

        def finished(self, trace):
            pass_on(writer.finish)

    graph = chain(lambda _: {"data": interrupt("?")}, checkpointer=InMemorySaver())
    recording, config = Recording(graph, [Follower()]), {"configurable": {"thread_id": "t"}}
    with capturing(recording):
        graph.invoke({"log": []}, config)
        graph.invoke(Command(resume=5), config)
    assert [status for status, _ in seen] == ["running"] * 2 + ["interrupted"] + ["running"] * 2 + [
        "completed"
    ]
    assert contents(reader.trace) == contents(recording.trace)


def test_the_format_1_fixture_opens_without_langgraph():
    script = (
        "import sys, graphstep; trace = graphstep.load(sys.argv[1]);"
        "assert not {'langgraph', 'langchain_core', 'pydantic'} & set(sys.modules);"
        "print(trace.status, len(trace.steps), trace.hidden,"
        "[(f.rule, f.key, f.file) for f in trace.findings]);"
        "print(trace.output['odd'], trace.output['messages'][0].content, trace.state_at(1)['api_key'])"
    )
    printed = subprocess.run(
        [sys.executable, "-c", script, FIXTURE], capture_output=True, text=True, check=True
    )
    assert printed.stdout.splitlines() == [
        "completed 3 1 [('dropped-key', 'totl', 'order.py')]",
        "[nan, b'\\xff', 1180591620717411303424, '\\ud800', datetime.date(2025, 1, 31)] priced [hidden-1]",
    ]


def test_the_format_2_fixture_opens():
    jobs = [f"job {number}" for number in range(30)]
    assert read_trace(FIXTURE.with_name("format-2.graphstep")).output == {
        "todo": [*jobs[2:], "review", "review"],
        "owners": dict.fromkeys(jobs) | {"job 7": "Ada"},
        "log": "." * 1001 + "job 0job 1",
    }


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        bytes.rstrip,
        lambda data: data + b"\n\n",
    ],
)
def test_a_file_that_an_editor_saved_again_is_the_same(resave):
    assert contents(read_trace(resave(FIXTURE.read_bytes()))) == contents(read_trace(FIXTURE))


OPENING = {"graphs": [{"name": "g"}], "run": {"graph": 0}}
STEP = {"index": 0, "kind": "input", "before": {}, "state": {}}


def nested_runs(depth):
    step = STEP
    for _ in range(depth):
        step = STEP | {"tasks": [{"node": "a", "runs": [{"graph": 0, "steps": [step]}]}]}
    return step


def spliced(edits, kind="list", own=()):
    return file_of(OPENING, {"values": [1, [kind, kind, None, [0, 0]], [kind, kind, [1, edits], own]]})


REFUSED = {
    "newer release": b'{"graphstep":3}\nanything',
    "not a graphstep trace": b"\x80\x04pickle" * 100,
    "is empty": b"",
    "checksum": FIXTURE.read_bytes().replace(b"priced", b"prized"),
    "value that is not there": file_of(OPENING, {"step": STEP | {"state": {"a": 0}}}),
    "names a value": file_of(OPENING, {"values": [1], "trace": {"result": -1}}),
    "holds one that is not there": file_of(OPENING, {"values": [["list", "list", None, [0]]]}),
    "extends one that it cannot": file_of(OPENING, {"values": [1, ["list", "list", 0, [0]]]}),
    "edits do not fit": spliced([[1, 3, 0]]),
    "do not fit": spliced([[1, 1, 0], [0, 0, 0]]),
    "fit the one": spliced([[0, 2, 0]]),
    "that it rests on": spliced([[0, 1, 1]], "dict", [0, 0]),
    "extends one that": file_of(OPENING, {"values": [1, ["scalar", "str", [0, "more"], []]]}),
    "one that it cannot": file_of(
        OPENING, {"values": [["list", "list", None, []], ["list", "list", [0, "a"], []]]}
    ),
    "text is missing": file_of(OPENING, {"values": ["a", ["scalar", "str", [0, []], []]]}),
    "key with no value": file_of(OPENING, {"values": [1, ["dict", "dict", None, [0]]]}),
    "cannot be hashed": file_of(
        OPENING, {"values": [["list", "list", None, []], ["dict", "dict", None, [0, 0]]]}
    ),
    "graph that is not there": file_of({"graphs": [{"name": "g"}], "run": {"graph": 1}}),
    "node that is not there": file_of({"graphs": [{"name": "g", "edges": [{"source": "a", "target": "b"}]}]}),
    "out of order": file_of(OPENING, {"step": STEP | {"index": 3}}),
    "Expected `int`": file_of(OPENING, {"step": STEP | {"index": "0"}}),
    "router that is not there": file_of(
        OPENING,
        {"step": STEP | {"tasks": [{"node": "a", "routes": [{"label": "b", "target": "b", "router": 0}]}]}},
    ),
    "limit of 200 levels": file_of(
        OPENING, {"values": [1, *(["list", "list", None, [n]] for n in range(201))]}
    ),
    "limit of 20,000,000 items": file_of(
        OPENING, {"values": [1, *(["list", "list", None, [n, n]] for n in range(60))]}
    ),
    "limit of 100 levels": file_of(OPENING, {"step": nested_runs(101)}),
    "nested deeper": file_of(b'{"trace":{"x":' + b"[" * 100_000 + b"]" * 100_000 + b"}}"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(TraceFileError, match=cause):
        graphstep.load(REFUSED[cause])


def test_a_huge_or_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(TraceFileError, match=r"big\.graphstep: No such file"):
        graphstep.load(tmp_path / "big.graphstep")
    with (tmp_path / "big.graphstep").open("wb") as file:
        file.truncate(lines.MOST_BYTES + 1)
    with pytest.raises(TraceFileError, match=r"big\.graphstep.*limit of 512 MB"):
        graphstep.load(tmp_path / "big.graphstep")


def test_a_class_that_the_file_names_is_not_imported():
    named = {"values": [["object", "this.Zen", None, []]], "trace": {"result": 0}}
    assert graphstep.load(file_of(OPENING, named)).output == {}
    assert "this" not in sys.modules


def test_a_value_past_the_limits_is_left_out_so_that_the_file_still_opens():
    trace = holding(1)
    for _ in range(40):
        trace.result = trace.values.add_container("list", "list", (trace.result, trace.result))
    assert "expands past the limit" in read_trace(bytes_of(trace)).gaps[-1]


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "run.graphstep"
    path.write_bytes(b"old")
    monkeypatch.setattr(lines, "MOST_BYTES", 10)
    with pytest.raises(TraceFileError, match="larger than the limit"):
        holding(1).save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])
    with pytest.raises(FileNotFoundError, match=r"nowhere.run\.graphstep"):
        holding(1).save(tmp_path / "nowhere" / "run.graphstep")


def test_a_long_chat_is_little_larger_than_its_messages():
    noise = random.Random(0)
    builder = StateGraph(MessagesState).add_edge(START, "reply")
    builder.add_node("reply", lambda _: {"messages": [AIMessage(b64encode(noise.randbytes(768)).decode())]})
    builder.add_conditional_edges("reply", lambda state: END if len(state["messages"]) == 1000 else "reply")
    trace = graphstep.record(builder.compile(), {"messages": []}, {"recursion_limit": 2000})
    assert len(trace.steps) == 1001
    assert len(bytes_of(trace)) <= 2_000_000


def test_every_field_that_holds_a_value_id_is_checked():
    checked = inspect.getsource(references.value_ids)
    for kind in filter(dataclasses.is_dataclass, vars(run).values()):
        for name in re.findall(
            r"^    (\w+): [^#\n]*(?:ValueId|State)", inspect.getsource(kind), re.MULTILINE
        ):
            assert f"{kind.__name__.lower()}.{name}" in checked


@pytest.mark.parametrize("redact", [True, False])
def test_a_lone_surrogate_survives_outside_the_values(redact):
    trace = graphstep.record(chain(lambda _: {"\udc80": 1}), {})
    trace.steps[1].tasks[0].printed = "\ud800\n"
    trace.sources = {"\udcff.py": "\ud800"}
    assert contents(read_trace(bytes_of(trace, redact=redact))) == contents(trace)
