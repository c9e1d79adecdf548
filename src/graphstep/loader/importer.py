"""Import the user's modules from their source, under the loading guards."""

import ast
import importlib
import importlib.util
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from graphstep.loader.errors import LoadError
from graphstep.loader.guards import Guards
from graphstep.loader.plan import Plan
from graphstep.loader.script import Script
from graphstep.loader.session import Session
from graphstep.loader.source import read_source
from graphstep.loader.standins import NoDisplay
from graphstep.loader.target import MANIFEST, Target
from graphstep.recorder.source.files import is_user_file

_PROJECT_MARKS = (MANIFEST, "pyproject.toml", "setup.py", "requirements.txt", ".git")


def project_root(path: Path) -> Path | None:
    return next(
        (each for each in path.parents if any((each / mark).exists() for mark in _PROJECT_MARKS)), None
    )


class Importer:
    """A finder for `sys.meta_path`. It never reads or writes a .pyc file of the user's code."""

    def __init__(self, session: Session, guards: Guards, target: Target, roots: list[Path]) -> None:
        self._session, self._guards, self._target, self._roots = session, guards, target, roots
        self._path = None if target.kind == "module" else target.path
        self._wanted = {target.name.partition(".")[0]} if target.name else set()
        self._scripts: dict[str, Script] = {}

    def import_target(self) -> Script:
        resources = self._session.resources
        resources.callback(self._forget, list(sys.path), sys.argv)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        sys.argv = [self._target.location]
        importlib.invalidate_caches()
        if self._path is None:
            name = self._target.location
            self._extend_path([*self._roots, Path.cwd(), Path.cwd() / "src"], [])
            self._import_by_name(name)
        else:
            name = self._import_file(self._path)
        return self._scripts[name]

    def _import_by_name(self, name: str) -> None:
        try:
            spec = importlib.util.find_spec(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):
                raise
            spec = None
        if spec is None or not (spec.origin or "").endswith(".py"):
            raise LoadError(f"There is no file or Python module {name} (looked in {Path.cwd()}).")
        self._path = Path(spec.origin or "")
        if name not in self._scripts:
            self._load(name, self._path)

    def _import_file(self, path: Path) -> str:
        root = _package_root(path)
        project = project_root(path)
        fallbacks = [project, project / "src"] if project else []
        # As with `python file.py`, siblings can be imported; in a package, they must not shadow libraries.
        self._extend_path([root, *self._roots], [path.parent, *fallbacks, Path.cwd(), root.parent])
        parts = [*path.parent.relative_to(root).parts, *([] if path.stem == "__init__" else [path.stem])]
        parts = [part.replace(".", "_") for part in parts] or [path.stem]
        if parts[0] in sys.modules or parts[0] in sys.stdlib_module_names:
            parts[0] = f"_user_{parts[0]}"
        name = ".".join(parts)
        if len(parts) > 1:
            self._import_package(parts[0], root / path.relative_to(root).parts[0])
            importlib.import_module(name.rpartition(".")[0])
        if name not in self._scripts:
            self._load(name, path)
        return name

    def _import_package(self, name: str, folder: Path) -> None:
        if (folder / "__init__.py").is_file():
            self._load(name, folder / "__init__.py")
        else:
            sys.modules[name] = ModuleType(name)
            sys.modules[name].__path__ = [str(folder)]
            self._session.modules.add(name)

    def _load(self, name: str, path: Path) -> None:
        spec = importlib.util.spec_from_file_location(name, path, loader=_Loader(name, str(path), self))
        assert spec is not None
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        self.execute(module, path)
        package, _, child = name.rpartition(".")
        if package:
            vars(sys.modules[package]).setdefault(child, module)

    def _extend_path(self, first: list[Path], last: list[Path]) -> None:
        sys.path[:] = dict.fromkeys([*map(str, first), *sys.path, *map(str, last)])

    def _forget(self, path: list[str], argv: list[str]) -> None:
        sys.path[:], sys.argv = path, argv
        sys.meta_path.remove(self)
        for name in self._session.modules:
            sys.modules.pop(name, None)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec and spec.origin is None and all(map(is_user_file, spec.submodule_search_locations or ())):
            self._session.modules.add(name)
        elif spec and spec.origin and type(spec.loader) is SourceFileLoader:
            is_users = name == self._target.location or is_user_file(spec.origin)
            spec.loader = _Loader(name, spec.origin, self) if is_users else spec.loader
        return spec

    def execute(self, module: ModuleType, path: Path) -> None:
        self._session.modules.add(module.__name__)
        source = self._session.sources[str(path)] = read_source(path)
        if not self._session.loading:
            exec(compile(source.text, str(path), "exec", dont_inherit=True), vars(module))
            return
        is_target = path == self._path or module.__name__ == self._target.location
        plan = Plan(ast.parse(source.text, str(path)), self._wanted, is_target)
        self._wanted |= plan.exports
        self._session.has_factories |= bool(plan.stepped)
        if source.cells:
            vars(module)["display"] = NoDisplay()
        script = self._scripts[module.__name__] = Script(
            source, plan, vars(module), self._guards, self._session
        )
        script.run()


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self._importer = importer

    def exec_module(self, module: ModuleType) -> None:
        self._importer.execute(module, Path(self.path))


def _package_root(path: Path) -> Path:
    """The folder above the file's outermost package, which relative imports imply as well."""
    levels = [0]
    for line in read_source(path).text.splitlines():
        if (words := line.split())[:1] == ["from"] and words[2:3] == ["import"]:
            levels.append(len(words[1]) - len(words[1].lstrip(".")))
    root = path.parents[min(max(levels), len(path.parents) - 1)]
    while path.suffix != ".ipynb" and (root / "__init__.py").is_file() and root != root.parent:
        root = root.parent
    return root
