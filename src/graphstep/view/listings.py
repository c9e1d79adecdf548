"""The parts of the user's source that the player shows, highlighted."""

import ast
from functools import cache, lru_cache
from typing import Any

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype

from graphstep.trace.topology import Code, Location
from graphstep.view.names import file_name

_CONTEXT = 3  # lines either side of one that is pointed at
_STYLES = [
    (Comment, "comment"),
    (String, "string"),
    (Number, "number"),
    (Keyword.Constant, "number"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (Name.Function, "name"),
    (Name.Class, "name"),
    (Name.Decorator, "name"),
]


class Listings:
    """Collects the lines that are referred to, so that the rest of a file stays out of an export."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources
        self._wanted: dict[str, tuple[int, set[int]]] = {}

    def place(self, at: Location | None) -> tuple[int, int] | None:
        """A location as (file index, line)."""
        if at is None:
            return None
        return self._want(at.file, at.line - _CONTEXT, at.line + _CONTEXT), at.line

    def span(self, code: Code) -> dict[str, Any] | None:
        if code.at is None:
            return None
        first, last = code.at.line, max(code.last_line, code.at.line)
        return {
            "name": code.name,
            "file": self._want(code.at.file, first, last),
            "first": first,
            "last": last,
        }

    def definition(self, file: str, name: str) -> Code:
        """A @task, which a trace knows only by name: the file's one decorated function that is so called."""
        found = [node for node in _decorated(self._sources.get(file, "")) if node.name == name]
        if len(found) != 1:
            return Code(name)
        return Code(name, Location(file, found[0].decorator_list[0].lineno), found[0].end_lineno or 0)

    def _want(self, file: str, first: int, last: int) -> int:
        index, lines = self._wanted.setdefault(file, (len(self._wanted), set()))
        lines.update(range(first, last + 1))
        return index

    def files(self) -> list[dict[str, Any]]:
        files = []
        for path, (_, wanted) in self._wanted.items():
            lines = _highlighted(self._sources.get(path, ""))
            shown = {number: lines[number - 1] for number in sorted(wanted) if 0 < number <= len(lines)}
            files.append({"name": file_name(path), "lines": shown})
        return files


@lru_cache(maxsize=8)
def _decorated(source: str) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):  # a notebook's cell, or another Python's syntax
        return []
    return [
        node
        for node in nodes
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.decorator_list
    ]


@cache
def _style_of(token: Any) -> str:
    return next((name for family, name in _STYLES if is_token_subtype(token, family)), "")


@lru_cache(maxsize=32)
def _highlighted(source: str) -> list[list[tuple[str, str]]]:
    """Each line as (style, text) pieces."""
    lines: list[list[tuple[str, str]]] = [[]]
    for token, text in PythonLexer(stripnl=False).get_tokens(source) if source else ():
        style = _style_of(token)
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append([])
            if lines[-1] and lines[-1][-1][0] == style:
                lines[-1][-1] = (style, lines[-1][-1][1] + piece)
            elif piece:
                lines[-1].append((style, piece))
    return lines[:-1]
