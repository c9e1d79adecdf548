"""Follow the state into calls: the user's helpers, the state's own methods, and known library functions."""

import ast
import dataclasses
from types import BuiltinFunctionType, FunctionType
from typing import Any

from graphstep.recorder.shapes import shape_of
from graphstep.recorder.source import known_calls as known
from graphstep.recorder.source import origins as o
from graphstep.recorder.source.files import is_user_class
from graphstep.recorder.source.origins import ANY_KEY, NOTHING, Link, Origins
from graphstep.recorder.source.reader import Reader
from graphstep.recorder.source.scope import UNKNOWN, Scope, scope_of


def library_name(callee: Any) -> tuple[str, str]:
    """(top-level module, name) of a function or class."""
    if not issubclass(type(callee), FunctionType | BuiltinFunctionType | type):
        return "", ""
    return (callee.__module__ or "").partition(".")[0], callee.__name__


class CallReader(Reader):
    def visit_Call(self, node: ast.Call) -> Origins:
        callee = self.scope.resolve(node.func)
        positional = [self.of(argument) for argument in node.args]
        named = {keyword: self.of(keyword.value) for keyword in node.keywords}
        is_class = issubclass(type(callee), type)
        if callee is not UNKNOWN and not is_class and (helper := scope_of(callee)):
            return self._helper(helper, node, positional, named)

        for keyword, origins in named.items():
            if keyword.arg:
                self.write(keyword.arg, keyword.value, origins, keyword.value)
        arguments = o.union([*positional, *named.values()])
        if isinstance(node.func, ast.Attribute) and not all(library_name(callee)):
            return self._method(node, node.func, arguments)
        self.of(node.func)
        if is_class and is_user_class(callee):
            return self._construct(callee, node, named, arguments)
        return self._function(callee, node, positional, arguments)

    def _helper(
        self, helper: Scope, node: ast.Call, positional: list[Origins], named: dict[ast.keyword, Origins]
    ) -> Origins:
        arguments = dict(zip(helper.parameters, positional, strict=False))
        arguments |= {keyword.arg: origins for keyword, origins in named.items() if keyword.arg}
        spread = o.union([*positional[len(helper.parameters) :], *(v for k, v in named.items() if not k.arg)])
        if helper.tree.args.kwarg:
            spread |= o.union(named.values())
        # A literal key handed to a helper is the key that the helper looks up.
        for name, argument in zip(helper.parameters, node.args, strict=False):
            if (text := self.scope.text(argument)) is not None and len(helper.assigned[name]) == 1:
                helper.bound[name] = text
                arguments[f"={name}={text}"] = NOTHING
        return self.used(spread) | self.follow(helper, arguments)

    def _method(self, node: ast.Call, method: ast.Attribute, arguments: Origins) -> Origins:
        owner, name = self.of(method.value), method.attr
        if o.state_links(owner):
            return self._state_method(node, name, owner, arguments)
        if name in known.LOG_METHODS and not owner:
            self.facts.may_mutate = True
            return NOTHING
        if name not in known.PURE_METHODS and not self.scope.owns(method.value):
            in_place = any(keyword.arg == "inplace" for keyword in node.keywords)
            self.mutate(o.aliased_keys(owner) if name in known.MUTATING_METHODS or in_place else [], method)
        found = self.used(arguments)
        if name in known.MUTATING_METHODS:
            filled = method.value  # as in `result["errors"].append(…)`, which makes a literal `[]` no reset
            if (
                isinstance(filled, ast.Subscript)
                and not o.aliased_keys(owner)
                and (key := self.scope.text(filled.slice))
            ):
                self.write(key, ast.List([node]) if name in ("append", "add") else node, found, method)
            whole = name in ("extend", "update")
            self.absorb(method.value, o.copy_of(arguments) if whole else o.box_of(arguments))
        if name in known.ITEM_METHODS:
            return found | o.element_of(owner)
        if name in known.COPY_METHODS:
            return found | (o.deep_copy_of(owner) if _is_deep(node) else o.copy_of(owner))
        return found | (o.box_of(owner) if name in known.VIEW_METHODS else o.derived_from(owner))

    def _state_method(self, node: ast.Call, name: str, state: Origins, arguments: Origins) -> Origins:
        key = self.scope.text(node.args[0]) if node.args else None
        if name in known.MUTATING_METHODS:
            keys = [key] if key else _keys_given(self.scope, node)
            self.mutate(keys if Link.SAME in o.state_links(state) else [], node)
        if name in known.ITEM_METHODS:
            return self.read(state, key, node) | o.keyed(arguments)
        if name in known.COPY_METHODS or name == "update":
            return o.deep_copy_of(state) if _is_deep(node) else o.copy_of(state)
        if name in known.DUMP_METHODS:
            return o.deep_copy_of(state)
        if name not in known.VIEW_METHODS:  # the schema's own method
            self.facts.may_mutate = True
        return o.box_of(self.read(state, None, node))

    def _construct(
        self, kind: type, node: ast.Call, named: dict[ast.keyword, Origins], arguments: Origins
    ) -> Origins:
        shape = shape_of(kind)
        if shape.lively or shape.kind == "instance" or hasattr(kind, "__post_init__"):
            self.facts.may_mutate, self.facts.sealed = True, False
        names = {keyword.arg or ANY_KEY for keyword in named}
        if dataclasses.is_dataclass(kind):
            if any(isinstance(argument, ast.Starred) for argument in node.args):
                names.add(ANY_KEY)
            self.facts.constructs.setdefault(kind.__name__, []).append((len(node.args), names))
        spread = o.union(origins for keyword, origins in named.items() if not keyword.arg)
        return o.copy_of(spread) | self.used(arguments - spread) | o.box_of(arguments)

    def _function(
        self, callee: Any, node: ast.Call, positional: list[Origins], arguments: Origins
    ) -> Origins:
        name = library_name(callee)
        first = positional[0] if positional else NOTHING
        self.facts.calls_interrupt |= name == ("langgraph", "interrupt")
        pure = name in known.PURE_FUNCTIONS or name[0] in known.PURE_PACKAGES
        pure |= isinstance(callee, type) and callee.__module__.startswith(known.PURE_CLASS_MODULES)
        if not pure and (arguments or not all(name) or not self.facts.sealed):
            own = [ANY_KEY] if Link.SAME in o.state_links(first) else []
            self.mutate(own + o.aliased_keys(first) if name in known.MUTATING_FUNCTIONS else [], node)

        if name in known.BLIND_FUNCTIONS:
            return NOTHING
        if name in (("builtins", "getattr"), ("builtins", "hasattr")) and o.state_links(first):
            return self.read(first, self.scope.text(node.args[1]) if len(node.args) > 1 else None, node)
        if name == ("typing", "cast"):
            return arguments
        if name in known.DEEP_COPY_FUNCTIONS:
            return o.deep_copy_of(arguments)
        if name in known.COPY_FUNCTIONS or name == ("langgraph", "Command"):
            return o.copy_of(arguments)
        if name == ("langgraph", "Send"):  # the receiver's own code does the reading
            return o.box_of(arguments)
        if name in known.ITEM_FUNCTIONS:
            return self.used(arguments) | o.element_of(first)
        return self.used(arguments) | (o.box_of(arguments) if name in known.BOX_FUNCTIONS else NOTHING)


def _is_deep(node: ast.Call) -> bool:
    return any(keyword.arg == "deep" for keyword in node.keywords)


def _keys_given(scope: Scope, update: ast.Call) -> list[str]:
    keys = [keyword.arg for keyword in update.keywords]
    for argument in update.args:
        literal = argument.keys if isinstance(argument, ast.Dict) else [None]
        keys += [scope.text(key) if key else None for key in literal]
    return [key or ANY_KEY for key in keys] or [ANY_KEY]
