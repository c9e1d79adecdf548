"""Open a target: run as little of the user's code as gives its graph."""

import ast
import asyncio
import gc
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from langgraph.pregel import Pregel

from graphstep.loader.choosing import Chooser
from graphstep.loader.errors import LoadError
from graphstep.loader.explain import explain
from graphstep.loader.guards import Guards
from graphstep.loader.importer import Importer, project_root
from graphstep.loader.manifest import Manifest, read_manifest
from graphstep.loader.realising import realise
from graphstep.loader.rehearsal import has_value, stands_for
from graphstep.loader.script import Script
from graphstep.loader.session import OwnCall, Session, Skipped
from graphstep.loader.target import MANIFEST, Target, parse_target


@dataclass(frozen=True)
class LoadedGraph:
    graph: Pregel[Any, Any, Any, Any]
    """Compiled, with the user's own checkpointer and store still attached."""
    name: str
    target: str
    """The full target, with the name."""
    choices: list[str]
    """The full targets of the other graphs in the same file or manifest."""
    description: str | None
    own_call: OwnCall | None
    runner: asyncio.Runner
    """The loop on which the file's async resources live. It is not running."""
    skipped: list[str]
    """What loading left out, such as "chat.py:30, which waits for input"."""
    _session: Session = field(repr=False)
    _settings: list[Path] = field(default_factory=list, repr=False)

    @property
    def files(self) -> list[Path]:
        """The user's files read so far, including modules that nodes imported as they ran."""
        return [*(source.path for source in self._session.sources.values()), *self._settings]


@contextmanager
def open_graph(
    target: str, config: dict[str, Any] | None = None, context: Any = None
) -> Iterator[LoadedGraph]:
    """Load `target`, or raise `LoadError`. `config` and `context` are for a factory that takes them.

    Inside the block, the project's import path, environment and resources stay in place.
    """
    parsed = parse_target(target)
    with ExitStack() as resources:
        # Given a factory, the runner leaves the thread's current event loop alone.
        runner = resources.enter_context(asyncio.Runner(loop_factory=asyncio.new_event_loop))
        resources.callback(_restore_environment, dict(os.environ))
        session = Session(runner, resources, config or {}, context)
        if parsed.kind == "manifest":
            yield _open_entry(parsed, session)
        else:
            yield _open_code(parsed, session, _apply_nearby_manifest(parsed))


def _open_entry(target: Target, session: Session) -> LoadedGraph:
    manifest = read_manifest(target.path)
    name = manifest.choose(target)
    code = manifest.code_of(name)
    _set_variables(manifest.environment())
    loaded = _open_code(code, session, manifest)
    return replace(
        loaded,
        name=name,
        target=target.naming(name),
        choices=[target.naming(other) for other in manifest.python_graphs if other != name],
        description=manifest.graphs[name].description or loaded.description,
    )


def _apply_nearby_manifest(target: Target) -> Manifest | None:
    """A file of a `langgraph.json` project gets the project's variables too, where they are not set."""
    root = Path.cwd() if target.kind == "module" else project_root(target.path)
    if root and (root / MANIFEST).is_file():
        with suppress(LoadError):  # The user did not ask for this manifest.
            manifest = read_manifest(root / MANIFEST)
            _set_variables(manifest.environment() | dict(os.environ))
            return manifest
    return None


def _set_variables(variables: dict[str, str]) -> None:
    for name, value in variables.items():
        try:
            os.environ[name] = value
        except (ValueError, OSError) as error:
            raise LoadError(f'The environment variable "{name}" cannot be set: {error}.') from None


def _restore_environment(before: dict[str, str]) -> None:
    for name in os.environ.keys() - before.keys():
        del os.environ[name]
    os.environ.update(before)


def _open_code(target: Target, session: Session, manifest: Manifest | None) -> LoadedGraph:
    place = target.location
    try:
        with _rare_collections(), Guards(session) as guards:
            importer = Importer(session, guards, target, manifest.import_roots() if manifest else [])
            script = importer.import_target()
            name, origin, others = Chooser(script, target).choose()
            lines = [step.node.lineno for step in script.plan.top if name in step.facts.binds]
            place = script.source.place(lines[-1]) if lines else place
            graph = realise(origin, name, place, session)
            if not script.ran_main:
                script.rehearse_main()
    except LoadError:
        raise
    except (Exception, SystemExit, Skipped, BaseExceptionGroup, asyncio.CancelledError) as error:
        raise explain(error, session, place) from None
    calls = (call for noted, call in session.calls if stands_for(noted, graph, origin))
    return LoadedGraph(
        graph=graph,
        name=name,
        target=target.naming(name),
        choices=[target.naming(other) for other in others],
        description=ast.get_docstring(script.plan.tree),
        own_call=next(calls, None) or _declared_call(script),
        runner=session.runner,
        skipped=[str(skip) for skip in session.skips],
        _session=session,
        _settings=[each for each in (manifest.path, manifest.env_file) if each] if manifest else [],
    )


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Syntax trees are many objects and no garbage, which the collector would search again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000)
    ours = gc.get_threshold()
    try:
        yield
    finally:
        if gc.get_threshold() == ours:  # or the user's file has set its own
            gc.set_threshold(*thresholds)


def _declared_call(script: Script) -> OwnCall | None:
    names = {
        name: value for name, value in (script.namespace | script.top.rehearsed).items() if has_value(value)
    }
    if not isinstance(names.get("INPUT"), dict):
        return None
    return OwnCall(names["INPUT"], names.get("CONFIG"), names.get("CONTEXT"))
