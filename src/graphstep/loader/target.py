"""Parse a TARGET string. Nothing is imported or run."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from graphstep.loader.errors import LoadError, ask_to_choose, suggestion

Kind = Literal["script", "notebook", "manifest", "module"]

MANIFEST = "langgraph.json"
_KINDS: dict[str, Kind] = {".py": "script", ".pyw": "script", ".ipynb": "notebook", ".json": "manifest"}
_JAVASCRIPT = {".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs", ".jsx"}
_FORMS = "a .py file, a notebook, a langgraph.json, a folder or package.module:name"


@dataclass(frozen=True)
class Target:
    kind: Kind
    location: str
    """The file as the user wrote it, or a dotted module name."""
    name: str | None = None

    @property
    def path(self) -> Path:
        return Path(self.location).resolve()

    def naming(self, name: str) -> str:
        """The full target of the graph `name` in the same place."""
        return f"{self.location}:{name}"

    def __str__(self) -> str:
        return self.naming(self.name) if self.name else self.location

    def ask_which(self, names: Collection[str], also_known: Iterable[str] = ()) -> LoadError:
        """The error for a target that names none of the graphs in its place."""
        problem = "has several graphs."
        if self.name:
            problem = f'has no graph "{self.name}".{suggestion(self.name, [*names, *also_known])}'
        return ask_to_choose(f"{self.location} {problem}", [self.naming(name) for name in names])


def split_name(text: str) -> tuple[str, str | None]:
    """Split `location:name`, leaving a Windows drive letter's colon alone."""
    location, colon, name = text.rpartition(":")
    is_drive = len(location) == 1 and (name.startswith(("/", "\\")) or Path(name).suffix in _KINDS)
    if not colon or is_drive:
        return text, None
    return location, name or None


def is_javascript(location: str) -> bool:
    return Path(location).suffix.lower() in _JAVASCRIPT


def parse_target(text: str, base: Path | None = None) -> Target:
    """Say what `text` points at, or raise `LoadError`. A relative path starts at `base`, if given."""
    # Windows' "Copy as path" adds the quotes.
    text = text.strip().strip('"')
    if not text:
        raise LoadError(f"No target was given. Name {_FORMS}.")
    try:
        return _parse(text, base or Path())
    except (OSError, ValueError) as error:
        raise LoadError(f"{text[:200]} cannot be opened: {getattr(error, 'strerror', error)}.") from None


def _parse(text: str, base: Path) -> Target:
    written, name = (text, None) if (base / text).exists() else split_name(text)
    path = base / os.path.expanduser(written)  # noqa: PTH111 (pathlib's raises on an unknown user)
    suffix = path.suffix.lower()
    if is_javascript(written):
        raise LoadError(f"{written} is JavaScript or TypeScript. Only Python graphs can be opened.")
    if path.is_dir() and (path / MANIFEST).is_file():
        return Target("manifest", str(path / MANIFEST), name)
    if path.is_dir() and name and (path / "__init__.py").is_file():
        return Target("script", str(path / "__init__.py"), name)
    if path.is_dir():
        return _only_graph_in(path, name)
    if path.is_file():
        if suffix and suffix not in _KINDS:
            raise LoadError(f"{written} is not a kind of file that holds a graph. Name {_FORMS}.")
        return Target(_KINDS.get(suffix, "script"), str(path), name)
    if suffix not in _KINDS and all(part.isidentifier() for part in written.split(".")):
        return Target("module", written, name)
    siblings = [each.name for each in path.parent.iterdir()] if path.parent.is_dir() else []
    hint = suggestion(path.name, siblings)
    raise LoadError(f"There is no file {written} (looked in {path.parent.absolute()}).{hint}")


def _only_graph_in(folder: Path, name: str | None) -> Target:
    from graphstep.loader.discover import find_targets, find_traces

    found = find_targets(folder)
    if not found and (traces := find_traces(folder)):
        raise ask_to_choose(f"The folder {folder} holds saved traces.", traces)
    if len(found) != 1:
        holds = "several files with graphs" if found else "no file that builds a LangGraph graph"
        raise ask_to_choose(f"The folder {folder} has no {MANIFEST}, and {holds}.", found)
    only = parse_target(found[0])
    return Target(only.kind, only.location, name or only.name)
