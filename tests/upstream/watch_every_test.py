"""A pytest plugin for LangGraph's own suite: each test runs inside `watch()`. See docs/architecture.md."""

import pytest

import graphstep


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    with graphstep.watch() as traces:
        result = yield
    assert not [gap for trace in traces for gap in trace.gaps if "bug in graphstep" in gap]
    return result
