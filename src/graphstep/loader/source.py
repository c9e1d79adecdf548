"""The text of a user's script or notebook, read afresh and registered with `linecache`."""

import ast
import io
import linecache
import re
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path

from graphstep.documents import read_document
from graphstep.loader.errors import LoadError, as_load_error

_CELL_MAGICS_WITH_PYTHON = ("%%time", "%%capture", "%%prun")
_NOT_PYTHON = re.compile(r"[%!?]|[\w, ]+=\s*[%!]|[\w.]+\?\??$|(pip3?|conda|uv|cd|ls|cat|mkdir) ")
_ENV_MAGIC = re.compile(r"%(?:set_)?env\s+(\w+)[=\s]\s*(.*)")


@dataclass
class Source:
    path: Path
    text: str
    cells: dict[int, int] = field(default_factory=dict)
    """For a notebook, whose code cells are joined into one text: each cell's number, by its first line."""

    def place(self, line: int) -> str:
        """Where a line is, as the user would look for it."""
        shown = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        if not self.cells:
            return f"{shown}:{line}"
        start = max((first for first in self.cells if first <= line), default=1)
        return f"{shown}:{line} (cell {self.cells[start]}, line {line - start + 1})"


def read_source(path: Path) -> Source:
    source = _read_notebook(path) if path.suffix.lower() == ".ipynb" else Source(path, _read_script(path))
    # With no modification time, linecache keeps the text that ran, even after the file is edited.
    lines = io.StringIO(source.text.removesuffix("\n") + "\n").readlines()
    linecache.cache[str(path)] = (len(source.text), None, lines, str(path))
    return source


def _read_script(path: Path) -> str:
    try:
        return decode_source(path.read_bytes())
    except OSError as error:
        raise LoadError(f"{path} cannot be read: {error.strerror}.") from None
    except (SyntaxError, UnicodeDecodeError) as error:
        raise LoadError(f"{path} is not UTF-8 text ({error}). Save it as UTF-8.") from None


def _read_notebook(path: Path) -> Source:
    with as_load_error():
        notebook = read_document(path, path.name)
    lines: list[str] = []
    cells: dict[int, int] = {}
    try:
        assert isinstance(notebook, dict)
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        if not language.lower().startswith("python"):
            raise LoadError(f"{path.name} is a {language} notebook. Only Python graphs can be opened.")
        for number, cell in enumerate(notebook["cells"], start=1):
            if cell["cell_type"] == "code":
                cells[len(lines) + 1] = number
                lines += [*_as_python(re.split(r"\r\n?|\n", "".join(cell["source"]))), ""]
    except (AssertionError, AttributeError, KeyError, TypeError):
        raise LoadError(f"{path.name} is not a Jupyter notebook of format 4.") from None
    return Source(path, "\n".join(lines), cells)


def _as_python(lines: list[str]) -> list[str]:
    """Replace a cell's IPython syntax, line for line.

    Only lines that Python rejects are touched, so a `%` inside an expression or a string stays.
    """
    first = next((line.strip() for line in lines if line.strip() and not line.startswith("#")), "")
    if first.startswith("%%") and first.split()[0] not in _CELL_MAGICS_WITH_PYTHON:
        return [f"# {line}" for line in lines]
    if first and all(line.startswith(" ") for line in lines if line.strip()):
        margin = min(len(line) - len(line.lstrip()) for line in lines if line.strip())
        lines = [line[margin:] for line in lines]
    if not any(_NOT_PYTHON.match(line.strip()) for line in lines):
        return lines
    while (index := _rejected_line(lines)) is not None and _NOT_PYTHON.match(lines[index].strip()):
        line = lines[index]
        lines[index] = line[: len(line) - len(line.lstrip())] + _translate(line.strip())
        while line.endswith("\\") and index + 1 < len(lines):
            index += 1
            line, lines[index] = lines[index], ""
    return lines


def _rejected_line(lines: list[str]) -> int | None:
    try:
        ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno or 1, len(lines)) - 1
    return None


def _translate(magic: str) -> str:
    if magic.startswith("%time "):
        return magic.removeprefix("%time ").strip()
    if setting := _ENV_MAGIC.match(magic):
        return f"import os; os.environ[{setting[1]!r}] = {setting[2]!r}"
    if magic == "%dotenv":
        return "import dotenv; dotenv.load_dotenv()"
    return f"pass  # {magic}"
