"""Wrap a plan's steps so that each can be left out, keeping every line number.

A step becomes `with __graphstep__.step(n): __graphstep__.admit(); STATEMENT`. Only the top level and
functions that build graphs have steps, and once loading is over the wrapper does nothing.
"""

import ast
from typing import Any

from graphstep.loader.plan import Plan, Step, blocks_of
from graphstep.loader.syntax import Function

HOOK = "__graphstep__"


def rewrite(plan: Plan) -> tuple[list[ast.stmt], list[Step]]:
    """The wrapped top-level statements, and the steps in the order of their numbers."""
    steps = list(plan.steps.values())
    numbers = {step.node: number for number, step in enumerate(steps)}

    def wrap(block: list[ast.stmt]) -> list[ast.stmt]:
        return [node if _must_stay_bare(node) else wrap_one(node) for node in block]

    def wrap_one(node: ast.stmt) -> ast.stmt:
        step = plan.steps[node]
        if isinstance(node, Function) and not (node.decorator_list or step.facts.calls):
            return node
        at = _position(node)
        if step.is_header:
            for block in blocks_of(node):
                block[:] = wrap(block)
            for item in getattr(node, "items", []):
                item.context_expr = ast.Call(_hook("hold", at), [item.context_expr], [], **at)
        turn = ast.Call(_hook("step", at), [ast.Constant(numbers[node], **at)], [], **at)
        admit = ast.Expr(ast.Call(_hook("admit", at), [], [], **at), **at)
        return ast.With([ast.withitem(turn)], [admit, node], **at)

    for function in plan.stepped:
        function.body = wrap(function.body)
    statements = wrap(plan.tree.body)
    # A bare `except:` in a chat loop would catch the skip and ask again, for ever.
    for node in plan.catch_alls:
        at = _position(node)
        node.handlers.insert(0, ast.ExceptHandler(_hook("Skipped", at), None, [ast.Raise(**at)], **at))
    return statements, steps


def _must_stay_bare(node: ast.stmt) -> bool:
    match node:
        case ast.ImportFrom(module="__future__") | ast.Expr(value=ast.Constant()):
            return True
    return isinstance(node, ast.Global | ast.Nonlocal)


def _position(node: ast.stmt) -> dict[str, Any]:
    return {name: getattr(node, name) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset")}


def _hook(name: str, at: dict[str, Any]) -> ast.Attribute:
    return ast.Attribute(ast.Name(HOOK, ast.Load(), **at), name, ast.Load(), **at)
