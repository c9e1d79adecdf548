"""Resolve the names in a function to live objects, without running any of the user's code."""

import ast
import builtins
import inspect
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from types import FunctionType, MethodType, ModuleType
from typing import Any

from graphstep.recorder.source.files import Function, find_function
from graphstep.trace.topology import Location

UNKNOWN: Any = object()
_LITERALS = (ast.Constant, ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
_MAKERS = (list, dict, set, sorted)
_MIDDLEWARE = "langchain.agents.middleware.types"  # its decorators keep the user's function in a closure


@dataclass(slots=True)
class Scope:
    """A function of the user's, with the arguments that are already bound to it."""

    function: FunctionType
    tree: Function
    parameters: list[str]  # the positional ones that are still open
    bound: dict[str, Any]
    decorated: bool  # a wrapper that we do not read runs around it
    assigned: dict[str, list[ast.expr | None]] = field(default_factory=dict)  # None is an unknown value
    operands: set[ast.expr] = field(default_factory=set)  # the values in `assigned` that came by `+=`

    def owns(self, node: ast.expr) -> bool:
        """Whether this is a local name that only ever holds objects made right here."""
        values = self.assigned.get(node.id, [None]) if isinstance(node, ast.Name) else [None]
        return all(
            value in self.operands
            or isinstance(value, _LITERALS)
            or (isinstance(value, ast.Call) and any(self.resolve(value.func) is maker for maker in _MAKERS))
            for value in values
        )

    def at(self, node: ast.expr | ast.stmt) -> Location:
        return Location(self.function.__code__.co_filename, node.lineno)

    def returns(self) -> list[ast.expr]:
        if isinstance(self.tree, ast.Lambda):
            return [self.tree.body]
        found = []
        pending: list[ast.AST] = list(self.tree.body)
        while pending:
            node = pending.pop()
            if isinstance(node, ast.Return | ast.Yield) and node.value:
                found.append(node.value)
            if not isinstance(node, Function):
                pending += ast.iter_child_nodes(node)
        return sorted(found, key=lambda value: value.lineno)

    def resolve(self, node: ast.expr) -> Any:
        """The object that a literal, an outer name or an attribute of one stands for."""
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Name):
            return self._lookup(node.id)
        if isinstance(node, ast.Attribute) and (owner := self.resolve(node.value)) is not UNKNOWN:
            found = inspect.getattr_static(owner, node.attr, UNKNOWN)
            if isinstance(found, staticmethod):
                return found.__func__
            if isinstance(found, FunctionType) and not issubclass(type(owner), type | ModuleType):
                inherited = inspect.getattr_static(type(owner), node.attr, None) is found
                return MethodType(found, owner) if inherited else found
            return found
        return UNKNOWN

    def text(self, node: ast.expr) -> str | None:
        found = self.resolve(node)
        return str.__str__(found) if issubclass(type(found), str) else None

    def _lookup(self, name: str) -> Any:
        if name in self.bound:
            return self.bound[name]
        if name in self.assigned:
            return UNKNOWN
        function = self.function
        if name in function.__code__.co_freevars and function.__closure__:
            with suppress(ValueError):  # the cell is still empty
                return function.__closure__[function.__code__.co_freevars.index(name)].cell_contents
            return UNKNOWN
        return function.__globals__.get(name, vars(builtins).get(name, UNKNOWN))


def scope_of(target: Any) -> Scope | None:
    """See through partials, methods, callable objects and decorators to the user's function."""
    positional: tuple[Any, ...] = ()
    keywords: dict[str, Any] = {}
    decorated = False
    for _ in range(20):
        kind = type(target)
        if issubclass(kind, partial):
            positional, keywords = target.args + positional, target.keywords | keywords
            target = target.func
        elif kind is MethodType:
            positional, target = (target.__self__, *positional), target.__func__
        elif (inner := inspect.getattr_static(target, "__wrapped__", None)) is not None:
            target, decorated = inner, True
        elif kind is FunctionType:
            if tree := find_function(target.__code__):
                return _scope(target, tree, positional, keywords, decorated)
            if target.__module__ != _MIDDLEWARE:
                break
            target, positional, decorated = inspect.getclosurevars(target).nonlocals.get("func"), (), True
        elif isinstance(call := inspect.getattr_static(kind, "__call__", None), FunctionType):
            positional, target = (target, *positional), call
        else:
            break
    return None


def _scope(
    function: FunctionType,
    tree: Function,
    positional: tuple[Any, ...],
    keywords: dict[str, Any],
    decorated: bool,
) -> Scope:
    names = [argument.arg for argument in (*tree.args.posonlyargs, *tree.args.args)]
    bound = dict(zip(names, positional, strict=False)) | keywords
    scope = Scope(function, tree, [name for name in names if name not in bound], bound, decorated)
    values: dict[ast.AST, ast.expr] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            values.update(dict.fromkeys(node.targets, node.value))
        elif isinstance(node, ast.AnnAssign | ast.AugAssign | ast.NamedExpr) and node.value:
            values[node.target] = node.value
            if isinstance(node, ast.AugAssign):
                scope.operands.add(node.value)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            for name in node.names:
                scope.assigned.setdefault(name, []).append(None)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            scope.assigned.setdefault(node.id, []).append(values.get(node))
        elif isinstance(node, ast.arg):
            scope.assigned.setdefault(node.arg, []).append(None)
        elif isinstance(node, ast.alias):
            scope.assigned.setdefault(node.asname or node.name.partition(".")[0], []).append(None)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) and node is not tree:
            scope.assigned.setdefault(node.name, []).append(None)
    return scope
