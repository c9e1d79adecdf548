"""Tell the user's code from that of libraries, and read its source."""

import ast
import linecache
import sys
import sysconfig
from functools import cache, lru_cache
from pathlib import Path, PurePath
from types import CodeType

from graphstep.trace.topology import Location

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_STANDARD_LIBRARY = sysconfig.get_path("stdlib")
_OURS = Path(__file__).parents[2]


@cache
def is_user_file(file: str) -> bool:
    path = PurePath(file)
    if path.is_relative_to(_OURS):
        return "sample_graphs" in path.parts
    installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return not (installed or path.is_relative_to(_STANDARD_LIBRARY) or file.startswith("<frozen"))


def file_of_class(kind: type) -> str | None:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    return file if isinstance(file, str) else None


def is_user_class(kind: type) -> bool:
    if file := file_of_class(kind):
        return is_user_file(file)
    # A notebook, or a file run without being imported, has no module file.
    package = kind.__module__.partition(".")[0]
    return package == "__main__" or package not in sys.modules


def source_of(file: str) -> str:
    return "".join(linecache.getlines(file))


@lru_cache(maxsize=64)
def _definitions(source: str) -> list[Function | ast.ClassDef]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return []
    return [node for node in ast.walk(tree) if isinstance(node, Function | ast.ClassDef)]


@lru_cache(maxsize=4096)
def _find_function(code: CodeType, file: str) -> Function | None:
    linecache.checkcache(file)
    found = [
        node
        for node in _definitions(source_of(file))
        if not isinstance(node, ast.ClassDef)
        and getattr(node, "name", "<lambda>") == code.co_name
        and first_line(node) == code.co_firstlineno
    ]
    if len(found) > 1:  # lambdas on one line
        starts = {(line, column) for line, _, column, _ in code.co_positions()}
        found = [node for node in found if starts & _starts_in(node)]
    return found[0] if found else None


def find_function(code: CodeType) -> Function | None:
    """The syntax tree of one of the user's functions."""
    # Code objects from different files can be equal, so the file is part of the cache's key.
    return _find_function(code, code.co_filename) if is_user_file(code.co_filename) else None


def first_line(function: Function) -> int:
    return min(node.lineno for node in (function, *getattr(function, "decorator_list", ())))


def _starts_in(function: Function) -> set[tuple[int, int]]:
    return {(node.lineno, node.col_offset) for node in ast.walk(function) if isinstance(node, ast.expr)} - {
        (function.lineno, function.col_offset)
    }


def field_locations(schema: type, other_files: list[str]) -> dict[str, Location]:
    """Where a schema, or a class that it inherits from, declares each field."""
    found: dict[str, Location] = {}
    own_file = file_of_class(schema)
    for file in [own_file] if own_file else other_files:
        if not is_user_file(file):
            continue
        classes = [node for node in _definitions(source_of(file)) if isinstance(node, ast.ClassDef)]
        for node in sorted(classes, key=lambda node: node.name == schema.__name__):
            for statement in node.body:
                if isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name):
                    found[statement.target.id] = Location(file, statement.lineno)
    return found
