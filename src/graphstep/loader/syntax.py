"""What a piece of code reads, binds, changes and calls, from its syntax alone."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef

RUN_METHODS = frozenset({"invoke", "ainvoke", "stream", "astream", "astream_events", "stream_events"})
BATCH_METHODS = frozenset({"batch", "abatch"})
_MUTATORS = {"append", "extend", "insert", "add", "update", "setdefault", "pop", "writerow", "writerows"}

_NOTABLE = {ast.Import, ast.ImportFrom, ast.Attribute, ast.Try}
_OWN_SCOPE = (ast.ClassDef, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# The kinds of node that `Reader._note` has a case for. The others are only walked through, which is faster.
_TELLING = {ast.Call, ast.Attribute, ast.Subscript, ast.Expr, ast.AugAssign, ast.Lambda, ast.alias}
_TELLING |= {ast.FunctionDef, ast.AsyncFunctionDef, ast.ExceptHandler, ast.MatchAs, ast.Global, ast.Nonlocal}
_TELLING |= {ast.Yield, ast.YieldFrom, *_OWN_SCOPE}


@dataclass
class Facts:
    reads: set[str] = field(default_factory=set)
    """Names read as the code runs."""
    later: set[str] = field(default_factory=set)
    """Outer names that the functions it defines read when they are called."""
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    """Names whose container it fills in place."""
    handles: set[str] = field(default_factory=set)
    """Names whose object it may change: `x.setup()`, `register(x)`, `x.field = 1`."""
    outer: set[str] = field(default_factory=set)
    """Names declared global or nonlocal."""
    calls: list[ast.Call] = field(default_factory=list)
    defines: list[Function] = field(default_factory=list)
    yields: bool = False

    @property
    def uses(self) -> set[str]:
        return self.reads | self.later

    @cached_property
    def called(self) -> set[str]:
        """The last name of each call."""
        return {last_name(call) for call in self.calls}


def root_name(node: ast.AST) -> str:
    """`a` for `a.b[0].c()`; empty when the expression starts with no name."""
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def last_name(node: ast.AST) -> str:
    """`c` for `a.b.c`, `c[T]` or `a.c()`."""
    while isinstance(node, (ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def is_main_block(node: ast.stmt) -> bool:
    if not (isinstance(node, ast.If) and isinstance(test := node.test, ast.Compare)):
        return False
    sides = {ast.unparse(side) for side in (test.left, *test.comparators)}
    return isinstance(test.ops[0], ast.Eq) and sides == {"__name__", "'__main__'"}


def reachable(start: Iterable[str], links: dict[str, set[str]]) -> set[str]:
    """`start`, and every name that `links` leads to from there."""
    found, queue = set(), list(start)
    while queue:
        if (name := queue.pop()) not in found:
            found.add(name)
            queue += links.get(name, ())
    return found


class Reader:
    """Gathers facts, reading each function's body once."""

    def __init__(self) -> None:
        self.bodies: dict[Function, Facts] = {}
        self.notable: set[ast.AST] = set()
        """Every import, attribute and `try` seen so far, at any depth."""

    def body(self, function: Function) -> Facts:
        """The facts of a function's body, in terms of outer names only."""
        if function not in self.bodies:
            self.bodies[function] = self._scope(function.body, _parameters(function.args))
        return self.bodies[function]

    def facts(self, nodes: Iterable[ast.AST]) -> Facts:
        facts, queue = Facts(), list[Any](nodes)
        while queue:
            node = queue.pop()
            kind = type(node)
            if kind is ast.Name:
                (facts.reads if type(node.ctx) is ast.Load else facts.binds).add(node.id)
            elif kind is list:
                queue += node
            elif kind is not ast.Constant and isinstance(node, ast.AST):
                if kind in _NOTABLE:
                    self.notable.add(node)
                if kind in _TELLING and (children := self._note(node, facts)) is not None:
                    queue += children
                else:
                    for name in node._fields:
                        queue.append(getattr(node, name, None))
        return facts

    def _scope(self, nodes: Iterable[ast.AST], parameters: set[str]) -> Facts:
        facts = self.facts(nodes)
        local = (facts.binds | parameters) - facts.outer
        for names in (facts.reads, facts.later, facts.binds, facts.changes, facts.handles):
            names -= local
        return facts

    def _note(self, node: ast.AST, facts: Facts) -> list[ast.AST] | None:
        """Add what one node says to `facts`. If only some of its children run along with it, return those."""
        match node:
            case ast.Call(func=func):
                facts.calls.append(node)
                if isinstance(func, ast.Attribute) and func.attr in _MUTATORS:
                    facts.changes.add(root_name(func))
            case ast.Attribute(ctx=ast.Store()):
                facts.handles.add(root_name(node))
            case ast.Subscript(ctx=ast.Store()):
                is_plain = isinstance(node.value, ast.Name)
                (facts.changes if is_plain else facts.handles).add(root_name(node))
            case ast.Expr(value=ast.Call() as call) | ast.Expr(value=ast.Await(value=ast.Call() as call)):
                facts.handles.update(_handled_by(call))
            case ast.AugAssign(target=ast.Name(id=name)):
                facts.reads.add(name)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                facts.binds.add(node.name)
                facts.later |= self.body(node).uses
                facts.defines.append(node)
                return [*node.decorator_list, node.args]
            case ast.Lambda():
                facts.later |= self._scope([node.body], _parameters(node.args)).uses
                return [node.args]
            case _ if isinstance(node, _OWN_SCOPE):
                inner = self.facts(ast.iter_child_nodes(node))
                facts.reads |= inner.reads - inner.binds
                facts.later |= inner.later
                facts.changes |= inner.changes - inner.binds
                facts.calls += inner.calls
                facts.defines += inner.defines
                facts.binds.update([node.name] if isinstance(node, ast.ClassDef) else [])
                return []
            case ast.alias():
                facts.binds.add(node.asname or node.name.partition(".")[0])
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
                facts.binds.add(name)
            case ast.Global() | ast.Nonlocal():
                facts.outer.update(node.names)
            case ast.Yield() | ast.YieldFrom():
                facts.yields = True
        return None


def _parameters(arguments: ast.arguments) -> set[str]:
    return {each.arg for each in ast.iter_child_nodes(arguments) if isinstance(each, ast.arg)}


def _handled_by(call: ast.Call) -> Iterator[str]:
    if last_name(call) in {"print", "pprint", "display", "close", "aclose", *RUN_METHODS, *BATCH_METHODS}:
        return
    if isinstance(call.func, ast.Attribute) and not isinstance(call.func.value, ast.Call):
        yield root_name(call)
    yield from (argument.id for argument in call.args if isinstance(argument, ast.Name))
