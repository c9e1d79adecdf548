"""Follow the state through a function's statements and expressions."""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType

from langgraph.pregel import Pregel

from graphstep.recorder.source import origins as o
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.files import is_user_file
from graphstep.recorder.source.known_calls import MUTATING_METHODS
from graphstep.recorder.source.origins import ANY_KEY, NOTHING, Link, Origins
from graphstep.recorder.source.scope import UNKNOWN, Scope, scope_of
from graphstep.recorder.source.sites import write_site

_IMMUTABLE = (str, bytes, int, float, type(None), frozenset, BuiltinFunctionType, FunctionType, type)
_MOST_HELPERS = 200


@dataclass(slots=True)
class Analysis:
    """What the readers of a function and of its helpers share."""

    facts: Facts
    keys: Collection[str]
    scopes: list[Scope] = field(default_factory=list)
    results: dict[tuple[CodeType, frozenset[tuple[str, Origins]]], Origins] = field(default_factory=dict)

    def give_up(self) -> None:
        self.facts.may_mutate, self.facts.sealed, self.facts.code.reads_complete = True, False, False


class Reader(ast.NodeVisitor):
    """Visiting an expression gives its origins. Calls are left to a subclass."""

    def __init__(self, analysis: Analysis, scope: Scope, names: dict[str, Origins]) -> None:
        self.analysis, self.scope, self.names = analysis, scope, names
        self.facts, self.code = analysis.facts, analysis.facts.code
        self.result = NOTHING
        self.branching = 0

    def follow(self, scope: Scope, arguments: dict[str, Origins]) -> Origins:
        """Read a function with these arguments, and give the origins of its result."""
        analysis = self.analysis
        call = (scope.function.__code__, frozenset(arguments.items()))
        if call not in analysis.results:
            analysis.results[call] = NOTHING  # what a recursive call gets
            if len(analysis.scopes) >= _MOST_HELPERS:
                analysis.give_up()
                return NOTHING
            if scope.decorated:
                self.facts.may_mutate, self.facts.sealed = True, False
            analysis.scopes.append(scope)
            reader = type(self)(analysis, scope, arguments)
            body = scope.tree.body
            for statement in body if isinstance(body, list) else [ast.Return(body)]:
                reader.visit(statement)
            analysis.results[call] = reader.result
        return analysis.results[call]

    def of(self, node: ast.AST | None) -> Origins:
        return (node and self.visit(node)) or NOTHING

    def used(self, origins: Origins) -> Origins:
        """The value goes somewhere that we cannot follow. If it is the state, any key may be read."""
        if o.state_links(origins):
            self.code.reads_complete = False
        return o.derived_from(origins)

    def read(self, state: Origins, key: str | None, node: ast.expr) -> Origins:
        deep = o.state_links(state) == {Link.DEEP}
        if key is None:
            self.code.reads_complete = False
            return frozenset({(Link.DERIVED if deep else Link.INNER, ANY_KEY)})
        self.code.reads.setdefault(key, self.scope.at(node))
        return frozenset({(Link.DEEP if deep else Link.SAME, key)})

    def mutate(self, keys: list[str], node: ast.expr) -> None:
        self.facts.may_mutate = True
        for key in keys:
            self.code.mutates.setdefault(key, self.scope.at(node))

    def write(self, key: str, value: ast.expr, origins: Origins, node: ast.expr) -> None:
        site = write_site(self.scope.at(node), key, value, origins)
        sites = self.code.writes.setdefault(key, [])
        if site not in sites:
            sites.append(site)

    def generic_visit(self, node: ast.AST) -> Origins:
        self.branching += 1
        found = o.union(self.of(child) for child in ast.iter_child_nodes(node))
        self.branching -= 1
        return self.used(found) if isinstance(node, ast.expr | ast.Match | ast.withitem) else NOTHING

    def visit_Constant(self, node: ast.Constant) -> Origins:
        return NOTHING

    def visit_Name(self, node: ast.Name) -> Origins:
        if node.id in self.names:
            return self.names[node.id]
        self.note_outside(self.scope.resolve(node))
        return NOTHING

    def note_outside(self, found: object) -> None:
        """The code refers to something other than its state, through which it might reach the state."""
        kind = type(found)
        if kind is FunctionType and (helper := scope_of(found)):
            self.follow(helper, {})
        elif issubclass(kind, Pregel):  # its nodes may send a Command to this graph
            self.facts.sealed = self.code.targets_complete = False
        elif isinstance(found, ModuleType):
            self.facts.sealed &= not is_user_file(getattr(found, "__file__", None) or "<frozen>")
        elif not issubclass(kind, _IMMUTABLE):
            self.facts.sealed = False

    def visit_Attribute(self, node: ast.Attribute) -> Origins:
        owner = self.of(node.value)
        if not o.state_links(owner):
            if node.attr in MUTATING_METHODS:  # handed on uncalled, as in `map(rows.append, …)`
                self.mutate(o.aliased_keys(owner), node)
            if not owner and (found := self.scope.resolve(node)) is not UNKNOWN:
                self.note_outside(found)
            return o.element_of(owner)
        if node.attr not in self.analysis.keys:  # a property, or a Send payload's own field
            self.code.reads_complete = False
        return self.read(owner, node.attr, node)

    def visit_Subscript(self, node: ast.Subscript) -> Origins:
        owner, index = self.of(node.value), self.used(self.of(node.slice))
        if o.state_links(owner):
            return self.read(owner, self.scope.text(node.slice), node)
        return (o.copy_of(owner) if isinstance(node.slice, ast.Slice) else o.element_of(owner)) | index

    def visit_BinOp(self, node: ast.BinOp) -> Origins:
        left, right = self.of(node.left), self.of(node.right)
        if isinstance(node.op, ast.Add | ast.BitOr):
            return o.copy_of(left | right)
        return self.used(left | right) | (
            o.copy_of(o.keyed(left)) if isinstance(node.op, ast.Sub) else NOTHING
        )

    def visit_BoolOp(self, node: ast.BoolOp) -> Origins:
        return o.union(map(self.of, node.values))

    def visit_IfExp(self, node: ast.IfExp) -> Origins:
        return o.derived_from(self.of(node.test)) | self.of(node.body) | self.of(node.orelse)

    def visit_Await(self, node: ast.Await) -> Origins:
        return self.of(node.value)

    def visit_Compare(self, node: ast.Compare) -> Origins:
        left, rights = self.of(node.left), o.union(map(self.of, node.comparators))
        if isinstance(node.ops[0], ast.In | ast.NotIn) and o.state_links(rights):
            return o.derived_from(self.read(rights, self.scope.text(node.left), node))
        return self.used(left | rights)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Origins:
        parts = o.union(self.of(part.value) for part in node.values if isinstance(part, ast.FormattedValue))
        return self.used(parts) | o.deep_copy_of(o.keyed(parts))

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> Origins:
        found = NOTHING
        for item in node.elts:
            spread = isinstance(item, ast.Starred)
            origins = self.of(item.value if isinstance(item, ast.Starred) else item)
            found |= self.used(origins) | (o.copy_of(o.keyed(origins)) if spread else o.box_of(origins))
        return found

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node: ast.Dict) -> Origins:
        found = NOTHING
        for key, value in zip(node.keys, node.values, strict=True):
            origins = self.of(value)
            if key is None:
                found |= o.copy_of(origins)
                continue
            found |= self.used(origins | self.of(key)) | o.box_of(origins)
            if (name := self.scope.text(key)) is not None:
                self.write(name, value, origins, key)
        return found

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp) -> Origins:
        sources = NOTHING
        for loop in node.generators:
            sources |= self._iterate(loop.target, loop.iter) | o.union(map(self.of, loop.ifs))
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        items = o.union(map(self.of, parts))
        return self.used(sources | items) | o.box_of(items)

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def _iterate(self, target: ast.expr, iterable: ast.expr) -> Origins:
        origins = self.of(iterable)
        self.used(origins)
        self.assign(target, iterable, o.element_of(origins))
        return origins

    def visit_For(self, node: ast.For | ast.AsyncFor) -> None:
        self.branching += 1
        self._iterate(node.target, node.iter)
        for statement in (*node.body, *node.orelse):
            self.visit(statement)
        self.branching -= 1

    visit_AsyncFor = visit_For

    def visit_Return(self, node: ast.Return) -> None:
        self.result |= self.of(node.value)

    def visit_Assign(self, node: ast.Assign) -> None:
        origins = self.of(node.value)
        for target in node.targets:
            self.assign(target, node.value, origins)

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> Origins:
        origins = self.of(node.value)
        if node.value:
            self.assign(node.target, node.value, origins)
        return origins

    visit_NamedExpr = visit_AnnAssign

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        old, operand = self.of(node.target), o.copy_of(self.of(node.value))
        if not self.scope.owns(node.target):
            self.mutate(o.aliased_keys(old), node.target)
        self.assign(node.target, node.target, old | operand)

    def visit_Delete(self, node: ast.Delete) -> None:
        for target in node.targets:
            self.assign(target, target, NOTHING)

    def assign(self, target: ast.expr, value: ast.expr, origins: Origins) -> None:
        if isinstance(target, ast.Name):
            self.names[target.id] = (
                origins | self.names.get(target.id, NOTHING) if self.branching else origins
            )
        elif isinstance(target, ast.Tuple | ast.List):
            for item in target.elts:
                self.assign(item, target, self.used(origins) | o.element_of(origins))
        elif isinstance(target, ast.Starred):
            self.assign(target.value, value, o.box_of(origins))
        elif isinstance(target, ast.Subscript | ast.Attribute):
            self._store(target, value, origins)

    def _store(self, target: ast.Subscript | ast.Attribute, value: ast.expr, origins: Origins) -> None:
        owner = self.of(target.value)
        self.used(origins)
        if isinstance(target, ast.Attribute):
            key: str | None = target.attr
            self.code.assigns_attribute += o.aliased_keys(owner)
        else:
            self.used(self.of(target.slice))
            key = self.scope.text(target.slice)
        own = [key or ANY_KEY] if Link.SAME in o.state_links(owner) else []
        if not self.scope.owns(target.value):
            self.mutate(own + o.aliased_keys(owner), target)
        if key is not None:
            self.write(key, value, origins, target)
        self.absorb(target.value, o.box_of(origins))

    def absorb(self, container: ast.expr, origins: Origins) -> None:
        """A local container now holds these too."""
        if isinstance(container, ast.Name) and container.id in self.names:
            self.names[container.id] |= origins
