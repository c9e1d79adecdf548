"""The lines of a graph's file that a part is about."""

import ast

from graphstep.trace.topology import Code, Location
from graphstep.view.listings import Listings

Line = tuple[int, list[tuple[str, str]]]
"""A line's number, and its text as (style, text) pieces."""


def statements(source: str, wanted: list[str]) -> list[ast.stmt]:
    """The top-level definitions with a wanted name, and other statements that hold a wanted text.

    With nothing wanted, all but the docstring and the imports.
    """
    module = ast.parse(source)
    body = module.body[ast.get_docstring(module) is not None :]
    own = [node for node in body if not isinstance(node, ast.Import | ast.ImportFrom)]
    names = {getattr(node, "name", None) for node in own}

    def is_wanted(node: ast.stmt) -> bool:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            return node.name in wanted
        text = ast.get_source_segment(source, node) or ""
        return any(piece in text for piece in wanted if piece not in names)

    return [node for node in own if not wanted or is_wanted(node)]


def excerpt(source: str, wanted: list[str], unlike: str = "") -> list[Line]:
    """Highlighted. Statements that the source `unlike` has too are left out."""
    known = {ast.dump(node) for node in ast.parse(unlike).body}
    listings = Listings({"": source})
    for node in statements(source, wanted):
        if ast.dump(node) not in known:
            listings.span(Code("", Location("", node.lineno), node.end_lineno or 0))
    return [line for file in listings.files() for line in file["lines"].items()]
