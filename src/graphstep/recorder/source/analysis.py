"""The facts of a node, router or reducer."""

import inspect
import operator
from collections.abc import Collection
from functools import partial
from typing import Any, Literal

from langgraph.graph.message import add_messages

from graphstep.recorder.source import origins as o
from graphstep.recorder.source.calls import CallReader
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.files import first_line
from graphstep.recorder.source.origins import Link
from graphstep.recorder.source.reader import Analysis
from graphstep.recorder.source.scope import scope_of
from graphstep.recorder.source.targets import jump_targets, may_return_command, router_targets
from graphstep.trace.topology import Code, Location

_READ_ONLY_ROUTERS = ("langchain.agents.factory", "langgraph.prebuilt.tool_node")
_PURE_REDUCERS = (operator.add, operator.or_, operator.concat, operator.and_, operator.mul, max, min)


def name_of(function: Any) -> str:
    while isinstance(function, partial):
        function = function.func
    name = getattr(function, "__name__", type(function).__name__)
    if getattr(function, "__module__", None) == "_operator":
        return f"operator.{name}"
    return "add_messages" if name == "_add_messages" else str(name).strip("<>")


def merges_messages(reducer: Any) -> bool:
    library = getattr(getattr(reducer, "func", reducer), "__module__", None)
    return library == add_messages.__module__


def analyze(
    function: Any, role: Literal["node", "router", "reducer", "tool"], keys: Collection[str] = ()
) -> Facts:
    name = name_of(function)
    scope = scope_of(function)
    if scope is None:
        if merges_messages(function) or any(function is reducer for reducer in _PURE_REDUCERS):
            return Facts.harmless(name)
        prebuilt = role == "router" and getattr(function, "__module__", None) in _READ_ONLY_ROUTERS
        return Facts(Code(name), may_mutate=not prebuilt)

    facts = Facts.harmless(name)
    code = facts.code
    code.at = Location(scope.function.__code__.co_filename, first_line(scope.tree))
    code.last_line = scope.tree.end_lineno or code.at.line
    code.returns = [scope.at(value) for value in scope.returns()]

    given: list[o.Origins] = [frozenset({(Link.SAME, name)}) for name in scope.parameters]
    if role in ("node", "router"):
        given = [o.STATE]
    analysis = Analysis(facts, keys)
    if not scope.parameters and role != "tool" and scope.tree.args.vararg:
        analysis.give_up()
    result = CallReader(analysis, scope, {}).follow(scope, dict(zip(scope.parameters, given, strict=False)))
    code.passes_state = bool(o.state_links(result))
    if inspect.isgeneratorfunction(scope.function) or inspect.isasyncgenfunction(scope.function):
        facts.may_mutate = True

    own, parent = jump_targets(analysis.scopes)
    unseen = not code.targets_complete or (role == "node" and may_return_command(scope))
    if role == "router":
        own, unseen = router_targets(scope), False
    code.targets, code.targets_complete = own.names, own.complete and not unseen
    facts.parent_targets, facts.parent_targets_complete = parent.names, parent.complete and not unseen
    return facts
