"""Find the nodes that a router, `goto` or `Send` can name."""

import ast
from dataclasses import dataclass, field

from langgraph.types import Command, Send

from graphstep.recorder.source import known_calls as known
from graphstep.recorder.source.calls import library_name
from graphstep.recorder.source.scope import UNKNOWN, Scope, scope_of
from graphstep.trace.topology import Location


@dataclass(slots=True)
class Targets:
    names: dict[str, Location] = field(default_factory=dict)
    complete: bool = True
    _visited: set[ast.AST] = field(default_factory=set)

    def add(self, scope: Scope, node: ast.expr | None) -> None:
        """Add every name that an expression can give."""
        if node is None:
            self.complete = False
        elif node in self._visited:
            return
        elif (text := scope.text(node)) is not None:
            self.names.setdefault(text, scope.at(node))
        else:
            self._visited.add(node)
            for inner, part in _alternatives(scope, node):
                self.add(inner, part)


def _alternatives(scope: Scope, node: ast.expr) -> list[tuple[Scope, ast.expr | None]]:
    """The expressions that this one picks from or gathers. None stands for any that we cannot see."""
    parts: list[ast.expr | None] = [None]
    if isinstance(node, ast.Constant):
        parts = []
    elif isinstance(node, ast.IfExp):
        parts = [node.body, node.orelse]
    elif isinstance(node, ast.BoolOp):
        parts = [*node.values]
    elif isinstance(node, ast.List | ast.Tuple):
        parts = [*node.elts]
    elif isinstance(node, ast.ListComp):
        parts = [node.elt]
    elif isinstance(node, ast.Await | ast.Starred):
        parts = [node.value]
    elif isinstance(node, ast.Name) and node.id in scope.assigned:
        parts = [*scope.assigned[node.id], *_appended(scope, node.id)]
    elif isinstance(node, ast.Call):
        callee = scope.resolve(node.func)
        if callee is Send:
            parts = [_argument(node, "node")]
        elif callee is not UNKNOWN and (helper := scope_of(callee)):
            return [(helper, value) for value in helper.returns()]
    return [(scope, part) for part in parts]


def _appended(scope: Scope, name: str) -> list[ast.expr]:
    return [
        call.args[-1]
        for call in ast.walk(scope.tree)
        if isinstance(call, ast.Call)
        and call.args
        and ast.unparse(call.func) in (f"{name}.append", f"{name}.extend", f"{name}.insert")
    ]


def _argument(call: ast.Call, name: str) -> ast.expr | None:
    named = (keyword.value for keyword in call.keywords if keyword.arg == name)
    return call.args[0] if call.args else next(named, None)


def router_targets(scope: Scope) -> Targets:
    targets = Targets()
    for value in scope.returns():
        targets.add(scope, value)
    return targets


def jump_targets(scopes: list[Scope]) -> tuple[Targets, Targets]:
    """Where the Commands and Sends built in these functions go: in this graph, and in its parent."""
    own, parent = Targets(), Targets()
    for scope in scopes:
        calls = [
            (node, scope.resolve(node.func)) for node in ast.walk(scope.tree) if isinstance(node, ast.Call)
        ]
        commands = [call for call, callee in calls if callee is Command]
        for command in commands:
            keywords = {keyword.arg: keyword.value for keyword in command.keywords}
            if "goto" in keywords or None in keywords:
                (parent if "graph" in keywords else own).add(scope, keywords.get("goto"))
        for call, callee in calls:
            if callee is Send and not commands:
                own.add(scope, call)
    return own, parent


def may_return_command(scope: Scope) -> bool:
    """Whether a node can return something that was built out of our sight."""
    visited: set[ast.AST] = set()
    state = scope.parameters[:1]

    def unseen(scope: Scope, node: ast.expr | None) -> bool:
        if node is None:
            return True
        if node in visited or isinstance(node, ast.Dict | ast.DictComp | ast.BinOp):
            return False
        visited.add(node)
        if isinstance(node, ast.Name) and node.id in state:
            return False
        if isinstance(node, ast.Call):
            callee = scope.resolve(node.func)
            copies = isinstance(node.func, ast.Attribute) and node.func.attr in known.PURE_METHODS - {"get"}
            if copies or issubclass(type(callee), type) or library_name(callee) in known.PURE_FUNCTIONS:
                return False
        return any(unseen(inner, part) for inner, part in _alternatives(scope, node))

    return any(unseen(scope, value) for value in scope.returns())
