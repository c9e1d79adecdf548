"""Wrap a plan's steps so that each can be left out, keeping every line number.

A step becomes `with __graphstep__.step(n): __graphstep__.admit(); STATEMENT`. Only the top level and
functions that build graphs have steps, and once loading is over the wrapper does nothing.
"""

import ast

from graphstep.loader.plan import Plan, Step, blocks_of

HOOK = "__graphstep__"


def rewrite(plan: Plan) -> tuple[list[ast.stmt], list[Step]]:
    """The wrapped top-level statements, and the steps in the order of their numbers."""
    steps = list(plan.steps.values())
    numbers = {step.node: number for number, step in enumerate(steps)}

    def wrap(block: list[ast.stmt]) -> list[ast.stmt]:
        return [node if _must_stay_bare(node) else wrap_one(node) for node in block]

    def wrap_one(node: ast.stmt) -> ast.stmt:
        if plan.steps[node].is_header:
            for block in blocks_of(node):
                block[:] = wrap(block)
            for item in getattr(node, "items", []):
                holder = _snippet(f"{HOOK}.hold()", item.context_expr).value  # type: ignore[attr-defined]
                holder.args, item.context_expr = [item.context_expr], holder
        wrapper = _snippet(f"with {HOOK}.step({numbers[node]}): {HOOK}.admit()", node)
        wrapper.body.append(node)  # type: ignore[attr-defined]
        return wrapper

    for function in plan.stepped:
        function.body = wrap(function.body)
    statements = wrap(plan.tree.body)
    # A bare `except:` in a chat loop would catch the skip and ask again, for ever.
    for node in plan.catch_alls:
        passer = _snippet(f"try: pass\nexcept {HOOK}.Skipped: raise", node)
        node.handlers[:0] = passer.handlers  # type: ignore[attr-defined]
    return statements, steps


def _must_stay_bare(node: ast.stmt) -> bool:
    match node:
        case ast.ImportFrom(module="__future__") | ast.Expr(value=ast.Constant()):
            return True
    return isinstance(node, ast.Global | ast.Nonlocal)


def _snippet(code: str, place: ast.AST) -> ast.stmt:
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, place)
    return statement
