"""Scripts of many shapes give their graph and their own input, and loading them spends nothing.

Each case in shapes.txt is headed `=== what it is | its own input`, and has one graph, which doubles `n`.
"""

import ast
from pathlib import Path

import pytest

from graphstep.loader.opening import open_graph

CASES = [case.split("\n", 1) for case in Path(__file__).with_name("shapes.txt").read_text().split("=== ")[1:]]


@pytest.mark.parametrize(("heading", "code"), CASES, ids=[heading.split(" | ")[0] for heading, _ in CASES])
def test_shape(write, heading, code):
    write("precious", "keep.txt", prelude=False)
    with open_graph(write(code)) as loaded:
        assert not Path("spent.log").exists()
        assert (loaded.own_call and loaded.own_call.input) == ast.literal_eval(heading.split(" | ")[1])
        graph = loaded.graph.copy({"checkpointer": None})
        assert loaded.runner.run(graph.ainvoke({"n": 21})) == {"n": 42}
    assert Path("keep.txt").read_text() == "precious"
    with open_graph(loaded.target) as again:
        assert again.name == loaded.name
