"""A long text that grows is stored as its new pieces. No secret may slip through between two of them."""

import io
import operator
from typing import Annotated, Any, TypedDict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langgraph.graph import END, START, StateGraph
from saving.saving_graphs import bytes_of, holding

import graphstep
from graphstep.recorder.capture import capturing
from graphstep.recorder.recording import Listener, Recording
from graphstep.trace.file.reader import read_trace
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.growth import LONG_TEXT
from graphstep.trace.redaction import redacted
from graphstep.trace.restore import to_json
from graphstep.trace.values import Values
from graphstep.view.comparison import compare
from graphstep.worker.child.rebuilding import copy_values

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)

# Built at run time, because this file is the source of the graphs, and so part of their traces.
KEY = "".join(reversed("4Yt8Lw2Zr6Vb0Nc3Xd7Q-ks"))
PLAIN = "".join(reversed("9x7Qm-lairt-a-ylno"))
OPENING = "word " * LONG_TEXT
LIMIT = {"recursion_limit": 1000}


class State(TypedDict, total=False):
    text: Annotated[str, operator.add]
    count: int
    password: Any


def writing(pieces, **at_the_end):
    def write(state):
        update = {"text": pieces[state["count"]], "count": state["count"] + 1}
        return update | (at_the_end if update["count"] == len(pieces) else {})

    builder = StateGraph(State).add_node("write", write).add_edge(START, "write")
    builder.add_conditional_edges("write", lambda state: "write" if state["count"] < len(pieces) else END)
    return builder.compile()


def texts_of(trace):
    return [trace.state_at(step.index)["text"] for step in trace.steps]


def streamed(graph, *, redact):
    stream = io.BytesIO()
    writer = TraceWriter(stream, redact=redact)

    class Follower(Listener):
        def after_step(self, run, step):
            writer.write(recording.trace)

    with capturing(recording := Recording(graph, [Follower()])):
        graph.invoke({"text": OPENING, "count": 0}, LIMIT)
    writer.finish(recording.trace)
    return stream.getvalue()


@seeded
@given(st.lists(st.lists(st.sampled_from(["a", "b", "é\n", "\ud800"]), max_size=4), min_size=1, max_size=12))
def test_texts_that_grow_branch_and_go_back_keep_one_id_each(endings):
    texts = [OPENING + "".join(ending) for ending in endings]
    trace = holding(*texts, {text: [text] for text in texts})
    ids = [step.state["data"] for step in trace.steps[1:-1]]
    assert len(set(ids)) == len(set(texts))
    loaded = graphstep.load(bytes_of(trace))
    copy_values(loaded.values, copied := Values())
    for values in (trace.values, loaded.values, copied):
        assert [to_json(values, each) for each in ids] == texts
        assert list(values.fields(trace.steps[-1].state["data"])) == list(dict.fromkeys(texts))
    assert loaded.output == trace.output
    assert compare(trace, loaded).divergence is None


def test_the_trace_grows_with_the_pieces():
    pieces = [f"{number:03} " * 100 for number in range(300)]
    saved = bytes_of(graphstep.record(writing(pieces), {"text": "", "count": 0}, LIMIT))
    assert len(saved) < 4 * len("".join(pieces))  # stored whole, 150 times
    assert graphstep.load(saved).output["text"] == "".join(pieces)


@seeded
@given(st.lists(st.integers(1, 30), min_size=1, max_size=12), st.sampled_from([1, 4]), st.booleans())
def test_secrets_are_hidden_as_in_texts_that_are_stored_whole(sizes, openings, is_live):
    rest, pieces = f"use {KEY} or token={PLAIN}... Then {KEY}, and risk-free-investment-of-100-dollars.", []
    for size in [*sizes, len(rest)]:
        pieces, rest = [*pieces, rest[:size]], rest[size:]
    graph = writing([OPENING * openings, *pieces, " end"])

    def hidden_texts():
        trace = graphstep.record(graph, {"text": OPENING, "count": 0}, LIMIT)
        saved = streamed(graph, redact=True) if is_live else bytes_of(trace)
        return texts_of(read_trace(saved)), texts_of(redacted(trace))

    grown = hidden_texts()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("graphstep.trace.values.LONG_TEXT", 10**9)
        assert hidden_texts() == grown
    assert not any(secret in text for secret in (KEY, PLAIN) for texts in grown for text in texts)


def test_a_text_in_two_pieces_is_hidden_when_it_later_proves_a_secret():
    graph = writing([PLAIN[:9], PLAIN[9:], " more", " and more"], password=PLAIN)
    assert read_trace(streamed(graph, redact=True)).output["text"] == f"{OPENING}[hidden-1] more and more"


@pytest.mark.parametrize("named", [True, False])
def test_an_unredacted_stream_names_a_variable_only_if_its_pieces_make_it(monkeypatch, named):
    monkeypatch.setenv("SHOP_API_KEY", PLAIN)
    trace = read_trace(streamed(writing([PLAIN[:9], PLAIN[9:] if named else "other", "."]), redact=False))
    assert trace.secrets == ({PLAIN} if named else set())


def test_cutting_a_long_text_makes_no_secret_of_a_word():
    graph = writing(["risk-free-investment-of-100-dollars " * 400, *"." * 40])
    assert redacted(graphstep.record(graph, {"text": OPENING, "count": 0}, LIMIT)).hidden == 0


BODY = "".join(f"Q{number}x" for number in range(5_000))


@pytest.mark.parametrize("is_live", [True, False])
@pytest.mark.parametrize(
    "form",
    [
        "Bearer {body}",
        "eyJ{body}.eyJ{body}.{tail}",
        "-----BEGIN {kind}-----\n{body}\n{tail}\n-----END {kind}-----",
        "-----BEGIN {kind}-----\nComment: {body}\n{tail}\n-----END {kind}-----",
    ],
)
def test_a_secret_of_any_length_is_hidden_when_it_comes_in_pieces(form, is_live):
    secret = form.format(body=BODY, tail=BODY[:40], kind="PRIVATE KEY")
    graph = writing([*(secret[start : start + 997] for start in range(0, len(secret), 997)), " end"])
    trace = graphstep.record(graph, {"text": OPENING, "count": 0}, LIMIT)
    text = read_trace(streamed(graph, redact=True) if is_live else bytes_of(trace)).output["text"]
    assert "Q4999x" not in text
    assert text.startswith(OPENING)
    assert text.endswith(" end")
