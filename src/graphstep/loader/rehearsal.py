"""Find the input of a run in code that loading leaves out, evaluating only what merely makes data."""

import argparse
import ast
import dataclasses
import uuid
from contextlib import suppress
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.runnables import Runnable
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from pydantic import BaseModel

from graphstep.loader.plan import Plan, blocks_of
from graphstep.loader.rewrite import HOOK
from graphstep.loader.session import Session
from graphstep.loader.standins import Missing
from graphstep.loader.syntax import RUN_METHODS, Function, last_name, root_name

_HARMLESS = (dict, list, tuple, set, str, int, float, bool, len, range, enumerate, zip, sorted, uuid.uuid4)
_UNKNOWN = object()
_MAX_DEPTH = 4


class _NotData(Exception):
    """An expression needs more than plain data to evaluate."""


@dataclasses.dataclass
class Rehearsal:
    plan: Plan
    session: Session

    def play(
        self, block: list[ast.stmt], names: dict[str, Any], made: dict[str, Any], depth: int = 0
    ) -> None:
        """Note the runs in `block`. It reads `names`, and keeps what it assigns in `made`."""
        for node in block:
            if isinstance(node, ast.With) and root_name(node.items[0].context_expr) == HOOK:
                node = node.body[-1]
            if isinstance(node, ast.For | ast.AsyncFor):
                self._note_runs(node.iter, names, made, depth)
                items = self._value(node.iter, names | made)
                is_data = isinstance(items, list | tuple | dict | range | enumerate | zip)
                self._assign(node.target, next(iter(items), _UNKNOWN) if is_data else _UNKNOWN, made)
            elif (
                isinstance(node, ast.If) and (choice := self._value(node.test, names | made)) is not _UNKNOWN
            ):
                self.play(node.body if choice else node.orelse, names, made, depth)
                continue
            blocks = [node.body] if isinstance(node, ast.For | ast.AsyncFor | ast.While) else blocks_of(node)
            for inner in blocks[:1] if isinstance(node, ast.Try) else blocks:
                self.play(inner, names, made, depth)
            if not blocks:
                self._play_simple(node, names, made, depth)

    def _play_simple(self, node: ast.stmt, names: dict[str, Any], made: dict[str, Any], depth: int) -> None:
        self._note_runs(node, names, made, depth)
        match node:
            case (
                ast.Assign(targets=[target], value=value)
                | ast.AnnAssign(target=target, value=ast.expr() as value)
            ) if isinstance(target, ast.Name | ast.Tuple):
                self._assign(
                    target, self._graph(value, names | made) or self._value(value, names | made), made
                )
            case ast.Expr(value=ast.Call() as call) if (
                last_name(call) == "add_argument" and root_name(call) in made
            ):
                self._value(call, names | made)
            case _:
                facts = self.plan.reader.facts([node])
                made.update(dict.fromkeys(facts.binds | facts.changes, _UNKNOWN))

    def _assign(self, target: ast.expr, result: object, made: dict[str, Any]) -> None:
        made.update(dict.fromkeys(self.plan.reader.facts([target]).binds, _UNKNOWN))
        if isinstance(target, ast.Name):
            made[target.id] = result
        elif isinstance(target, ast.Tuple) and isinstance(result, tuple | list):
            pairs = zip(target.elts, result, strict=False)
            made.update((each.id, item) for each, item in pairs if isinstance(each, ast.Name))

    def _note_runs(self, node: ast.AST, names: dict[str, Any], made: dict[str, Any], depth: int) -> None:
        known = names | made
        calls = self.plan.reader.facts([node]).calls
        for call in sorted(calls, key=lambda call: (call.end_lineno, call.end_col_offset)):
            name = last_name(call)
            if name in RUN_METHODS and isinstance(call.func, ast.Attribute):
                args, options = self._arguments(call, known)
                vital = [*args[:2], *(options.get(each) for each in ("input", "config", "context"))]
                graph = self._graph(call.func.value, known)
                if graph is not None and not any(each is _UNKNOWN for each in vital):
                    with suppress(TypeError):
                        self.session.note_call(graph, *args, **options)
            elif isinstance(call.func, ast.Name) and name in self.plan.functions and depth < _MAX_DEPTH:
                function = self.plan.functions[name]
                self.play(function.body, known, self._parameters(function, call, known), depth + 1)

    def _arguments(self, call: ast.Call, known: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        args = [self._graph(each, known) or self._value(each, known) for each in call.args]
        return args, {each.arg: self._value(each.value, known) for each in call.keywords if each.arg}

    def _parameters(self, function: Function, call: ast.Call, known: dict[str, Any]) -> dict[str, Any]:
        names = [each.arg for each in (*function.args.posonlyargs, *function.args.args)]
        defaults = [self._value(each, known) for each in function.args.defaults]
        args, options = self._arguments(call, known)
        return {
            **dict.fromkeys([*names, *(each.arg for each in function.args.kwonlyargs)], _UNKNOWN),
            **dict(zip(reversed(names), reversed(defaults), strict=False)),
            **dict(zip(names, args, strict=False)),
            **options,
        }

    def _graph(self, node: ast.expr, known: dict[str, Any]) -> object:
        """The graph that an expression gives, or the builder or factory that stands for it; or None."""
        if isinstance(node, ast.Await):
            return self._graph(node.value, known)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            return (
                self._graph(node.func.value, known) if node.func.attr in ("compile", "with_config") else None
            )
        if isinstance(node, ast.Call):
            return _Product(known.get(last_name(node))) if last_name(node) in self.plan.building else None
        value = self._value(node, known) if isinstance(node, ast.Name | ast.Attribute) else None
        return value if isinstance(value, Pregel | StateGraph | _Product) else None

    def _value(self, node: ast.expr, known: dict[str, Any]) -> Any:
        try:
            return self._evaluate(node, known)
        except Exception:
            return _UNKNOWN

    def _evaluate(self, node: ast.expr, known: dict[str, Any]) -> Any:
        facts = self.plan.reader.facts([node])
        if not all(has_value(known.get(name)) for name in facts.uses):
            raise _NotData
        if not all(self._is_harmless(self._evaluate(call.func, known)) for call in facts.calls):
            raise _NotData
        return eval(compile(ast.Expression(node), "<input>", "eval"), known)

    def _is_harmless(self, function: Any) -> bool:
        owner = getattr(function, "__self__", None)
        if isinstance(owner, argparse.ArgumentParser):
            return function.__name__ in ("add_argument", "parse_args")
        if function in _HARMLESS or function is argparse.ArgumentParser or isinstance(owner, str):
            return True
        if not isinstance(function, type) or issubclass(function, Runnable):
            return False
        is_record = issubclass(function, BaseModel) or dataclasses.is_dataclass(function)
        is_own = function.__module__ in self.session.modules
        return issubclass(function, BaseMessage | dict) or (is_record and is_own)


@dataclasses.dataclass
class _Product:
    """Whatever a factory would have returned."""

    factory: object


def has_value(value: object) -> bool:
    return value is not _UNKNOWN and not isinstance(value, Missing)


def stands_for(noted: object, graph: Any, origin: object) -> bool:
    """Whether a noted run was a run of `graph`, which was made from the builder or factory `origin`."""
    if isinstance(noted, _Product):
        return noted.factory is origin
    builder = getattr(graph, "builder", graph)
    return noted is graph or noted is builder or getattr(noted, "builder", None) is builder
