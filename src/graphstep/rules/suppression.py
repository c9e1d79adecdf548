"""Turn rules off: with a comment on the blamed line, or in pyproject.toml."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path

from graphstep.rules.catalogue import RULES
from graphstep.trace.topology import Location
from graphstep.trace.trace import Trace

_COMMENT = re.compile(r"#\s*graphstep:\s*ignore(?:\[(?P<rules>[^\]]*)\])?")


def source_line(trace: Trace, at: Location) -> str:
    lines = trace.sources.get(at.file, "").split("\n")
    return lines[at.line - 1] if 0 < at.line <= len(lines) else ""


class Suppressions:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._by_file: dict[str | None, list[str]] = {}

    def covers(self, rule: str, at: Location | None) -> bool:
        if at and (comment := _COMMENT.search(source_line(self._trace, at))):
            named = comment["rules"]
            if named is None or rule in re.split(r"[\s,]+", named):
                return True
        file = at.file if at else None
        if file not in self._by_file:
            self._by_file[file] = self._ignored_for(file)
        return rule in self._by_file[file]

    def _ignored_for(self, file: str | None) -> list[str]:
        """The nearest pyproject.toml above the file counts; for a trace from elsewhere, above the cwd."""
        settings = None
        with suppress(OSError):
            # A trace may name any path, and merely looking at a Windows share connects to it.
            is_local = file and not file.startswith(("\\\\", "//")) and Path(file).is_file()
            start = Path(file).absolute().parent if file and is_local else Path.cwd()
            settings = next(
                filter(Path.is_file, (up / "pyproject.toml" for up in (start, *start.parents))), None
            )
        if settings is None:
            return []
        try:
            ignored = (
                tomllib.loads(settings.read_text("utf-8-sig"))
                .get("tool", {})
                .get("graphstep", {})
                .get("ignore", [])
            )
        except (OSError, ValueError, AttributeError) as error:
            return self._refuse(f"{settings} could not be read, so it turns no rule off: {error}")
        if not isinstance(ignored, list):
            return self._refuse(f"{settings}: tool.graphstep.ignore must be a list of rule names.")
        if unknown := [str(name) for name in ignored if str(name) not in RULES]:
            self._refuse(f"{settings}: tool.graphstep.ignore names no such rule as {', '.join(unknown)}.")
        return ignored

    def _refuse(self, problem: str) -> list[str]:
        if problem not in self._trace.gaps:
            self._trace.gaps.append(problem)
        return []
