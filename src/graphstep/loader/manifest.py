"""Read a `langgraph.json`: its graphs, local dependencies and environment."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphstep.documents import read_document, read_text
from graphstep.loader.errors import LoadError, as_load_error
from graphstep.loader.target import Target, is_javascript, parse_target, split_name


@dataclass(frozen=True)
class Entry:
    path: str
    description: str | None


@dataclass(frozen=True)
class Manifest:
    path: Path
    graphs: dict[str, Entry]
    dependencies: list[str]
    env: str | dict[str, Any] | None

    @property
    def python_graphs(self) -> list[str]:
        return [name for name, entry in self.graphs.items() if not is_javascript(split_name(entry.path)[0])]

    @property
    def env_file(self) -> Path | None:
        """The env file, if one is named and present. Projects rarely commit theirs."""
        file = self.path.parent / self.env if isinstance(self.env, str) else None
        return file if file and file.is_file() else None

    def choose(self, target: Target) -> str:
        """The name of the graph that `target` means."""
        names = self.python_graphs or list(self.graphs)
        if target.name in self.graphs:
            return target.name
        if target.name is None and len(names) == 1:
            return names[0]
        raise target.ask_which(names)

    def code_of(self, name: str) -> Target:
        try:
            code = parse_target(self.graphs[name].path.replace("\\", "/"), self.path.parent)
        except LoadError as error:
            raise LoadError(f'{self.path.name}, graph "{name}": {error}') from None
        if code.kind == "manifest":
            raise LoadError(f'{self.path.name}, graph "{name}": the path must look like "./file.py:name".')
        return code

    def import_roots(self) -> list[Path]:
        """The folders that make the local dependencies importable without installing them."""
        roots = [self.path.parent]
        for dependency in self.dependencies:
            folder = (self.path.parent / dependency).resolve()
            if folder.is_dir():
                roots += [folder.parent] if (folder / "__init__.py").is_file() else []
                roots += [folder, folder / "src"]
        return roots

    def environment(self) -> dict[str, str]:
        if isinstance(self.env, dict):
            return {key: str(value) for key, value in self.env.items()}
        if self.env_file is None:
            return {}
        from dotenv import dotenv_values

        with as_load_error():
            text = read_text(self.env_file, f"The env file {self.env}")
        values = dotenv_values(stream=io.StringIO(text))
        return {key: value for key, value in values.items() if value is not None}


def read_manifest(path: Path) -> Manifest:
    with as_load_error():
        document = read_document(path, path.name)
    if not isinstance(document, dict) or not isinstance(document.get("graphs"), dict):
        raise LoadError(f'{path.name} needs a "graphs" object, such as {{"agent": "./agent.py:graph"}}.')
    if not document["graphs"]:
        raise LoadError(f'{path.name} lists nothing under "graphs".')
    dependencies, env = document.get("dependencies") or [], document.get("env")
    if not isinstance(dependencies, list) or not all(isinstance(each, str) for each in dependencies):
        raise LoadError(f'{path.name}: "dependencies" must be a list of folders and package names.')
    if not isinstance(env, str | dict | None):
        raise LoadError(f'{path.name}: "env" must be the path of an env file, or an object of variables.')
    source = document.get("source")  # a uv project names its root there, in place of dependencies
    if isinstance(source, dict) and isinstance(source.get("root"), str):
        dependencies = [*dependencies, source["root"]]
    graphs = {name: _entry(path, name, value) for name, value in document["graphs"].items()}
    return Manifest(path, graphs, dependencies, env)


def _entry(path: Path, name: str, value: object) -> Entry:
    fields: dict[str, Any] = value if isinstance(value, dict) else {"path": value}
    if not isinstance(fields.get("path"), str):
        raise LoadError(f'{path.name}, graph "{name}": give "./file.py:name", or an object with a "path".')
    return Entry(fields["path"], fields.get("description"))
