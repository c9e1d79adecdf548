"""The catalogue of sample graphs, read from their source without running it."""

import ast
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from graphstep.paths import APP_FOLDER

SAMPLE_FOLDER = APP_FOLDER / "sample_graphs"

# Simple first. A sample that is not named here comes last in its group.
_TEACHING_ORDER = {
    "basics": ["greeting", "counter", "reducer", "text_pipeline", "async_node"],
    "pipelines": ["maths_chain", "order", "form_validation", "etl"],
    "control_flow": ["shorten_text", "parallel_branches", "map_reduce", "subgraph"],
    "schemas": ["pydantic_state", "input_output_context"],
    "agents": ["chat_word_count", "conversation", "react_tools", "supervisor", "approval", "real_model"],
    "faults": ["dropped_key", "lost_mutation", "leaked_mutation", "missing_reducer"],
}
_TWIN_SUFFIX = {"broken": "fixed", "fixed": "broken"}
_LITERALS = {"INPUT", "CONFIG", "CONTEXT", "FOLLOW_UPS"}


@dataclass(frozen=True)
class Sample:
    """A sample graph. Its values are shared between callers, so copy them before a run."""

    id: str
    group: str
    title: str
    description: str
    path: Path
    input: dict[str, Any]
    config: dict[str, Any] | None
    context: dict[str, Any] | None
    follow_ups: list[dict[str, Any]]
    twin: str | None


def samples() -> list[Sample]:
    """Every sample, in teaching order."""
    return list(_catalog().values())


def sample(id: str) -> Sample:
    """The sample with an id such as "pipelines/order". Raises `KeyError` when there is none."""
    if id not in _catalog():
        raise KeyError(f"There is no sample called {id!r}.")
    return _catalog()[id]


@cache
def _catalog() -> dict[str, Sample]:
    found = [_read(path) for group in _TEACHING_ORDER for path in _files(group)]
    return {entry.id: entry for entry in found}


def _files(group: str) -> list[Path]:
    order = _TEACHING_ORDER[group]

    def place(path: Path) -> tuple[int, str]:
        name = path.stem.removesuffix("_broken").removesuffix("_fixed")
        return order.index(name) if name in order else len(order), path.stem

    return sorted((SAMPLE_FOLDER / group).glob("*.py"), key=place)


def _read(path: Path) -> Sample:
    module = ast.parse(path.read_bytes(), path)
    title, _, description = (ast.get_docstring(module) or path.stem).partition("\n")
    literals = _literals(module)
    group = path.parent.name
    name, _, suffix = path.stem.rpartition("_")
    return Sample(
        id=f"{group}/{path.stem}",
        group=group,
        title=title,
        description=" ".join(description.split()),
        path=path,
        input=literals.get("INPUT", {}),
        config=literals.get("CONFIG"),
        context=literals.get("CONTEXT"),
        follow_ups=literals.get("FOLLOW_UPS", []),
        twin=f"{group}/{name}_{_TWIN_SUFFIX[suffix]}" if suffix in _TWIN_SUFFIX else None,
    )


def _literals(module: ast.Module) -> dict[str, Any]:
    return {
        target.id: ast.literal_eval(statement.value)
        for statement in module.body
        if isinstance(statement, ast.Assign)
        for target in statement.targets
        if isinstance(target, ast.Name) and target.id in _LITERALS
    }
