"""Find a project's graphs by looking at its text. Nothing is imported or run."""

import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from graphstep.loader.errors import LoadError
from graphstep.loader.manifest import read_manifest
from graphstep.loader.target import MANIFEST
from graphstep.trace.file.lines import SUFFIX as TRACE_SUFFIX

MAX_ENTRIES = 20_000
MAX_FILES = 3_000
MAX_TARGETS = 200
_MAX_BYTES = 2_000_000
_SKIPPED_FOLDERS = {"node_modules", "site-packages", "__pycache__", "build", "dist", "tests", "test"}
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_IMPORTS_LANGGRAPH = re.compile(rb"(?:from|import) (?:langgraph|langchain\.agents|deepagents)")
_BUILDS = re.compile(
    rb"(?:StateGraph|MessageGraph|create_(?:react_agent|agent|deep_agent|supervisor|swarm))[(\[]|@entrypoint"
)


def find_targets(folder: str | Path) -> list[str]:
    """The targets under `folder`, manifests' graphs first, each starting with `folder` as it was given.

    A file with several graphs is one target: opening it gives the choices.
    """
    listed: list[str] = []
    covered: set[Path] = set()
    files: list[Path] = []
    for path in islice(_source_files(Path(folder)), MAX_FILES):
        if path.name == MANIFEST:
            listed += _manifest_targets(path, covered)
        elif _builds_a_graph(path):
            files.append(path)
    return [*listed, *(str(path) for path in files if path.resolve() not in covered)][:MAX_TARGETS]


def find_traces(folder: Path) -> list[str]:
    """The saved traces in `folder` itself."""
    return sorted(map(str, folder.glob(f"*{TRACE_SUFFIX}")))


def _manifest_targets(path: Path, covered: set[Path]) -> list[str]:
    try:
        manifest = read_manifest(path)
    except LoadError:
        return [str(path)]  # Opening it says what is wrong.
    for name in manifest.python_graphs:
        with suppress(LoadError):
            code = manifest.code_of(name)
            if code.kind == "module":
                relative = code.location.replace(".", "/") + ".py"
                covered.update((root / relative).resolve() for root in manifest.import_roots())
            else:
                covered.add(code.path)
    return [f"{path}:{name}" for name in manifest.python_graphs]


def _source_files(root: Path) -> Iterator[Path]:
    """Breadth first, so that the limits cut off the deepest folders."""
    folders, budget = deque([root]), MAX_ENTRIES
    while folders and budget > 0:
        folder = folders.popleft()
        with suppress(OSError), os.scandir(folder) as listing:
            entries = sorted(islice(listing, budget), key=lambda entry: entry.name)
            budget -= len(entries)
            if folder != root and any(entry.name in _ENVIRONMENT_MARKS for entry in entries):
                continue
            for entry in entries:
                if entry.name.startswith((".", "test_")) or entry.name in _SKIPPED_FOLDERS:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(folder / entry.name)
                elif (entry.name == MANIFEST or entry.name.endswith((".py", ".ipynb"))) and entry.is_file():
                    yield folder / entry.name


def _builds_a_graph(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            text = file.read(_MAX_BYTES)
    except OSError:
        return False
    return b"lang" in text and bool(_IMPORTS_LANGGRAPH.search(text) and _BUILDS.search(text))
