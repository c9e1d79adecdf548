"""Loops that never end, and long ones that do."""

import pytest

from graphstep.worker.messages import IDLE_STEP_LIMIT, STEP_LIMIT

LOOP = """
class Loop(TypedDict, total=False):
    n: int
    other: int
builder = StateGraph(Loop).add_node("work", lambda state: {{"{key}": state.get("{key}", 0) + 1}})
builder.add_edge(START, "work")
builder.add_conditional_edges("work", lambda state: END if state["n"] == {end} else "work")
graph = builder.compile()
"""


@pytest.mark.parametrize(
    ("key", "config", "steps"),
    [("other", None, IDLE_STEP_LIMIT), ("n", None, STEP_LIMIT), ("other", {"recursion_limit": 1200}, 1200)],
)
def test_an_endless_loop_ends_at_its_limit(run, key, config, steps):
    trace = run(LOOP.format(key=key, end=-1), config=config).trace
    assert (trace.status, trace.failure.origin, trace.state_at(-1)[key]) == ("failed", "limit", steps)
    assert [finding.rule for finding in trace.findings] == ["runaway-loop"]


def test_a_long_loop_that_makes_progress_completes(run):
    assert run(LOOP.format(key="n", end=1500)).trace.output == {"n": 1500}


def test_a_limit_compiled_into_the_graph_is_the_users(run):
    job = run(LOOP.format(key="other", end=-1) + "graph = graph.with_config(recursion_limit=1100)")
    assert job.trace.state_at(-1)["other"] == 1100


def test_an_endless_subgraph_or_goto_ends_too(run):
    inner = run(LOOP.format(key="other", end=-1) + 'graph = chain(("inner", graph), state=Loop)').trace
    assert len(inner.steps[1].tasks[0].runs[0].steps) == IDLE_STEP_LIMIT + 1
    jumping = run('graph = chain(("a", lambda state: Command(goto="a" if state["n"] < 1 else END)))').trace
    assert (jumping.failure.origin, len(jumping.steps)) == ("limit", IDLE_STEP_LIMIT + 1)
