"""Describe a place in the source that gives a key a value."""

import ast
from typing import Literal

from graphstep.recorder.source.origins import Origins, aliased_keys, holds_whole
from graphstep.trace.topology import Location, WriteSite


def write_site(at: Location, key: str, value: ast.expr, origins: Origins) -> WriteSite:
    uses = sorted({name for _, name in origins if name is not None})
    return WriteSite(
        at, _literal(value), holds_whole(origins, key), uses, aliased_keys(origins), _is_listed(value)
    )


def _literal(value: ast.expr) -> Literal["empty", "none"] | None:
    if isinstance(value, ast.Constant):
        return "none" if value.value is None else None if value.value else "empty"
    if ast.unparse(value) in ("[]", "{}", "()", "list()", "dict()", "set()"):
        return "empty"
    return None


def _is_listed(value: ast.expr) -> bool:
    if isinstance(value, ast.Dict):
        return None not in value.keys
    return isinstance(value, ast.List | ast.Set) and not any(
        isinstance(item, ast.Starred) for item in value.elts
    )
