"""Every example project opens, or fails, as tests/projects/expected.json says."""

import json
import shutil
from pathlib import Path

import pytest

from graphstep.loader.errors import LoadError
from graphstep.loader.opening import open_graph

PROJECTS = Path(__file__).parents[1] / "projects"
CASES = json.loads((PROJECTS / "expected.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["target"])
def test_project(case, tmp_path, monkeypatch):
    if "sqlite" in case["target"]:
        pytest.importorskip("langgraph.checkpoint.sqlite")
    folder, target = case["target"].split("/", 1)
    project = shutil.copytree(PROJECTS / folder, tmp_path / folder)
    monkeypatch.chdir(project)
    before = {path: path.read_bytes() for path in project.rglob("*") if path.is_file()}
    if case["exit"] == 2:
        with pytest.raises(LoadError) as failure, open_graph(target):
            pass
        assert [word for word in case["mentions"] if word not in str(failure.value)] == []
        assert "loader" not in str(failure.value)
        return
    with open_graph(target) as loaded:
        assert not Path("calls.log").exists()
        graph = loaded.graph.copy({"checkpointer": None})
        output = loaded.runner.run(graph.ainvoke(case["input"], context=case.get("context")))
    assert output == case["output"]
    assert {path: path.read_bytes() for path in before} == before
    assert not list(project.rglob("__pycache__"))
    with open_graph(loaded.target) as again:
        assert again.name == loaded.name
