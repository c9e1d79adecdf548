import dataclasses
import textwrap

import pytest
from graph_files import graph_in, serious

import graphstep
from graphstep.report import as_json, as_text
from graphstep.rules import RULES

SOURCE = """
    from typing import TypedDict
    from langgraph.graph import START, StateGraph

    class State(TypedDict, total=False):
        total: int
        count: int

    def price(state):
        state["count"] = 1
        return {"totl": "\\x1b[2J"}  COMMENT

    graph = StateGraph(State).add_node(price).add_edge(START, "price").compile()
"""


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(comment=""):
        path = tmp_path / "flow.py"
        path.write_text(textwrap.dedent(SOURCE).replace("  COMMENT", comment))
        return graphstep.record(graph_in(path), {"count": 0})

    return run


def rules_in(trace):
    return sorted(rule for rule, _, _ in serious(trace))


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("", ["dropped-key", "lost-mutation"]),
        ("  # graphstep: ignore[dropped-key]", ["lost-mutation"]),
        ("  # graphstep: ignore[wrong-type, dropped-key]", ["lost-mutation"]),
        ("  # graphstep: ignore", ["lost-mutation"]),
        ("  # graphstep: ignore[lost-mutation]", ["dropped-key", "lost-mutation"]),
    ],
)
def test_a_comment_turns_a_rule_off_on_its_own_line(record, comment, left):
    assert rules_in(record(comment)) == left


def test_pyproject_turns_a_rule_off(record, tmp_path):
    (tmp_path / "pyproject.toml").write_bytes(
        b'\xef\xbb\xbf[tool.graphstep]\r\nignore = ["lost-mutation"]\r\n'
    )
    assert rules_in(record()) == ["dropped-key"]


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ('ignore = ["dropped_key"]', "no such rule"),
        ('ignore = "dropped-key"', "a list"),
        ("ignore = [", "not be read"),
    ],
)
def test_wrong_settings_are_named_and_turn_nothing_off(record, tmp_path, settings, told):
    (tmp_path / "pyproject.toml").write_text(f"[tool.graphstep]\n{settings}")
    trace = record()
    assert len(serious(trace)) == 2
    assert told in trace.gaps[0]


def test_a_rule_that_crashes_is_our_bug_and_loses_nothing(record, monkeypatch):
    monkeypatch.setitem(
        RULES, "dropped-key", dataclasses.replace(RULES["dropped-key"], check=lambda run: 1 / 0)
    )
    trace = record()
    assert rules_in(trace) == ["lost-mutation"]
    assert trace.state_at(1) == {"count": 0}
    assert "dropped-key crashed. This is a bug in graphstep" in as_text(trace)


def test_the_report_shows_the_line_the_evidence_and_the_fix(record):
    assert as_text(record()).split("\n\n")[0] == textwrap.dedent("""\
        error[dropped-key]: price returned "totl", which the state lacks, so it was discarded. \
Did you mean "total"?
          --> flow.py:11  node price  step 1
           |
        11 |     return {"totl": "\\x1b[2J"}
           |             ^^^^^^
           = discarded: totl = "\\u001b[2J"
           = known keys: total and count
        fix: Rename "totl" to "total".""")


def test_the_json_report_has_the_public_fields(record):
    report = as_json(record())
    assert (report["status"], report["output"]) == ("completed", {"count": 0})
    wanted = {
        "rule": "dropped-key",
        "severity": "error",
        "node": "price",
        "key": "totl",
        "step": 1,
        "line": 11,
    }
    assert (wanted | {"file": "flow.py"}).items() <= report["findings"][0].items()
