import subprocess
import sys

import graphstep

SUITE = """
import sys
from typing import TypedDict
import pytest

def build(node):
    from langgraph.graph import START, StateGraph
    State = TypedDict("State", {"total": int})
    return StateGraph(State).add_node("price", node).add_edge(START, "price").compile()

def test_nothing_is_imported(request):
    assert request.config.getoption("graphstep") or not {"langgraph", "graphstep.api"} & sys.modules.keys()

def test_clean(capsys):
    assert build(lambda state: print("hello") or {"total": 2}).invoke({"total": 1}) == {"total": 2}
    assert capsys.readouterr().out == "hello\\n"

def test_buggy(monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", key := "plum" * 3 + "-4471")
    build(lambda state: {"totl": "sent " + key}).invoke({"total": 1})

@pytest.fixture
def result():
    return build(lambda state: {"totl": 2}).invoke({"total": 1})

def test_buggy_fixture(result):
    assert result

@pytest.mark.graphstep_ignore("dropped-key", "duplicated-item")
def test_ignored():
    build(lambda state: {"totl": 2}).invoke({"total": 1})

def test_meant_to_raise():
    with pytest.raises(ZeroDivisionError):
        build(lambda state: 1 / 0).invoke({"total": 1})
"""


def run_suite(folder, *options):
    (folder / "test_suite.py").write_text(SUITE)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:langsmith_plugin", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


def test_without_the_flag_nothing_happens(tmp_path):
    assert "6 passed" in run_suite(tmp_path)
    assert not (tmp_path / "graphstep-traces").exists()


def test_tests_with_findings_fail_and_leave_their_traces(tmp_path):
    output = run_suite(tmp_path, "--graphstep")
    assert "2 failed, 4 passed" in output
    assert 'Did you mean "total"?' in output
    assert 'no rule "duplicated-item". Did you mean "duplicated-items"?' in output
    assert "sent [hidden-1]" in output and "plumplum" not in output
    traces = sorted((tmp_path / "graphstep-traces").iterdir())
    assert [path.name.partition("-")[0] for path in traces] == ["test_buggy", "test_buggy_fixture"]
    assert graphstep.load(traces[0]).findings[0].rule == "dropped-key"
