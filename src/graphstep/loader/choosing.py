"""Decide which graph of a loaded module the user means."""

import ast
import inspect
from collections import Counter
from typing import Any

from langgraph.graph import StateGraph
from langgraph.pregel import Pregel

from graphstep.loader.arguments import needs_arguments, unfillable
from graphstep.loader.errors import USE_RUN, LoadError
from graphstep.loader.factories import Factories
from graphstep.loader.plan import CREATORS
from graphstep.loader.script import Script
from graphstep.loader.standins import Missing
from graphstep.loader.syntax import last_name, reachable
from graphstep.loader.target import Target

Candidates = dict[str, Any]


class Chooser:
    def __init__(self, script: Script, target: Target) -> None:
        self._script, self._target, self._plan = script, target, script.plan
        self._factories = Factories(script.plan, script.namespace)

    def choose(self) -> tuple[str, Any, list[str]]:
        """The name, the graph or what makes it, and the names of the file's other graphs."""
        name = self._target.name
        found = self._look_up(name) if name else None
        candidates = self._candidates(may_run_main=found is None)
        if name and found is None:
            found = self._look_up(name)
            if found is None and name not in candidates and self._plan.builds(self._plan.main_facts):
                self._run_main()
                candidates |= self._built_in_functions()
            found = candidates.get(name, found)
            if found is None:
                raise self._unknown_name(name, candidates)
        elif not name:
            if len(candidates) > 1:
                raise self._target.ask_which(candidates)
            if not candidates:
                raise self._nothing_found()
            [(name, found)] = candidates.items()
        if isinstance(found, StateGraph):
            # The file's own compile call knows the checkpointer and the interrupts.
            compiled = [
                each for each in self._globals(Pregel).values() if getattr(each, "builder", None) is found
            ]
            found = compiled[0] if len(compiled) == 1 else found
        assert name is not None
        return (
            name,
            found,
            [other for other, each in candidates.items() if other != name and each is not found],
        )

    def _look_up(self, name: str) -> Any:
        first, *attributes = name.split(".")
        value = self._script.namespace.get(first)
        for attribute in attributes:
            is_table = isinstance(value, dict)
            value = value.get(attribute) if is_table else getattr(value, attribute, None)  # type: ignore[union-attr]
        is_lost = isinstance(value, Missing) or first in self._script.top.lost
        return None if is_lost else value

    def _candidates(self, may_run_main: bool) -> Candidates:
        builders = {
            name: each for name, each in self._own(StateGraph).items() if not each.compiled and each.nodes
        }
        everything = _distinct(self._own(Pregel) | self._held_by_objects() | builders)
        outermost = self._outermost(everything)
        if finished := {name: each for name, each in outermost.items() if isinstance(each, Pregel)}:
            return finished
        self._refuse_if_lost(may_run_main)
        if self._script.session.run_graphs and not outermost and (built := self._built_in_functions()):
            return built
        fallback = outermost or self._factories.ready() or everything
        if may_run_main and self._main_knows_better(has_fallback=bool(fallback)):
            try:
                self._run_main()
            except (Exception, SystemExit):
                if not (fallback or self._built_in_functions()):
                    raise
            if built := self._built_in_functions():
                return built
        imported = self._outermost(_distinct(self._globals(Pregel)))
        return fallback or imported or self._built_in_functions() or self._factories.classes()

    def _refuse_if_lost(self, is_unnamed: bool) -> None:
        """Never offer a half-wired builder in place of the graph that the file would have compiled."""
        lost = self._script.top.lost
        for step in self._plan.top if is_unnamed else ():
            if step.builds and (names := sorted((step.facts.reads - step.facts.binds) & lost.keys())):
                raise LoadError(
                    f'{self._script.source.place(step.node.lineno)}: the graph is built from "{names[0]}", '
                    f"which has no value. Loading skipped {lost[names[0]]}.\n{USE_RUN}"
                )

    def _main_knows_better(self, has_fallback: bool) -> bool:
        """Whether only the main block builds the graph, or it does so in a way of its own."""
        plan = self._plan
        if not has_fallback:
            # The main block of a project that builds no graph, or has one ready, is none of our business.
            session = self._script.session
            may_build = session.has_factories and not session.graphs
            return plan.builds(plan.main_facts) or self._has_idle_main() or may_build
        factories = self._factories.definitions
        inner = [plan.reader.body(each) for each in factories.values()]
        return any(
            plan.is_graph_call(call) or (last_name(call) in factories and bool(call.args or call.keywords))
            for body in plan.with_callees(plan.main_facts)
            if not any(body is each for each in inner)
            for call in body.calls
        )

    def _has_idle_main(self) -> bool:
        """Whether a `main()` builds a graph, and nothing in the file calls it."""
        main = self._script.namespace.get("main")
        is_called = any("main" in step.facts.reads for step in self._plan.top)
        return "main" in self._plan.building and not is_called and callable(main) and not unfillable(main)

    def _run_main(self) -> None:
        if not self._script.ran_main:
            self._script.run_main()
            if self._has_idle_main():
                self._script.call_main()

    def _globals(self, kind: type) -> Candidates:
        lost = self._script.top.lost
        values = self._script.namespace.items()
        return {name: value for name, value in values if issubclass(type(value), kind) and name not in lost}

    def _own(self, kind: type) -> Candidates:
        return {name: each for name, each in self._globals(kind).items() if name not in self._plan.imported}

    def _held_by_objects(self) -> Candidates:
        """Graphs that a global object or dict holds, such as `assistant.graph`."""
        held: Candidates = {}
        for name, value in self._script.namespace.items():
            is_own = type(value).__module__ in self._script.session.modules
            if (is_own or type(value) is dict) and not name.startswith("__"):
                fields = value if type(value) is dict else getattr(value, "__dict__", {})
                held |= {
                    f"{name}.{key}": each for key, each in fields.items() if issubclass(type(each), Pregel)
                }
        return held

    def _built_in_functions(self) -> Candidates:
        """Graphs that the main block or a function made, by their variables' names where they have any."""
        session = self._script.session
        named: Candidates = {}
        # Outer calls come first, and know a graph by its final name.
        for frame in self._script.calls:
            named |= {
                name: value
                for name, value in frame.f_locals.items()
                if issubclass(type(value), Pregel) and name not in named
            }
        own = self._own(Pregel)
        named = _distinct(own | self._held_by_objects() | {k: v for k, v in named.items() if k not in own})
        were_run = session.run_graphs
        if run_and_named := {
            name: each for name, each in named.items() if any(each is run for run in were_run)
        }:
            return run_and_named
        if were_run:
            return {"graph": were_run[0]}
        latest = {"graph": session.graphs[-1]} if self._script.ran_main and session.graphs else {}
        return self._outermost(named) or named or latest

    def _outermost(self, candidates: Candidates) -> Candidates:
        """Leave out the graphs that are only parts of others."""
        nested = {id(part) for each in candidates.values() for part in _direct_parts(each)}
        parts = self._part_names() if candidates else set()
        return {
            name: each for name, each in candidates.items() if id(each) not in nested and name not in parts
        }

    def _part_names(self) -> set[str]:
        """The globals that nodes, tools and entrypoints refer to. A rebound name proves nothing."""
        plan = self._plan
        links = dict(plan.links)
        bindings = Counter(name for step in plan.top for name in step.facts.binds)
        starts: set[str] = set()
        for step in plan.top:
            if not step.builds:
                links |= {name: step.facts.uses for name in step.facts.binds if name not in links}
            elif isinstance(step.node, ast.FunctionDef | ast.AsyncFunctionDef):
                starts |= step.facts.later - step.facts.binds
        scopes = [(step.facts, None) for step in plan.top] + [
            (body, body.uses) for body in plan.reader.bodies.values()
        ]
        for facts, visible in scopes:
            for call in facts.calls:
                if last_name(call) in {"add_node", "add_sequence", *CREATORS, *self._factories.definitions}:
                    uses = plan.reader.facts([*call.args, *call.keywords]).uses
                    starts |= uses if visible is None else uses & visible | facts.later
        return {name for name in reachable(starts, links) if bindings[name] == 1}

    def _unknown_name(self, name: str, candidates: Candidates) -> LoadError:
        if cause := self._script.top.lost.get(name):
            return LoadError(f'"{name}" has no value. Loading skipped {cause}.\n{USE_RUN}')
        return self._target.ask_which(candidates, self._factories.definitions)

    def _nothing_found(self) -> LoadError:
        script = self._script
        for name, definition in reversed(self._factories.definitions.items()):
            if inspect.isfunction(function := script.namespace.get(name)) and unfillable(function):
                return LoadError(
                    f"{script.source.place(definition.lineno)}: {needs_arguments(name, function)}"
                )
        skipped = "".join(f"\nLoading skipped {skip}." for skip in script.session.skips)
        advice = f"{skipped}\n{USE_RUN}" if skipped else ""
        return LoadError(
            f"{self._target.location} holds no LangGraph graph: no compiled graph, StateGraph, "
            f"@entrypoint or function that returns one.{advice}"
        )


def _distinct(candidates: Candidates) -> Candidates:
    """Each graph once, under its first name."""
    first: dict[int, str] = {}
    return {
        name: each for name, each in candidates.items() if first.setdefault(_identity(each), name) == name
    }


def _identity(graph: Any) -> int:
    # A copy made by `with_config` shares its original's nodes.
    return id(next(iter(graph.nodes.values()), graph))


def _direct_parts(graph: Any) -> list[object]:
    nodes = getattr(graph, "builder", graph).nodes.values()
    return [getattr(node, "runnable", None) for node in nodes]
