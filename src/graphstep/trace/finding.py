"""A fault that a rule found."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Severity: TypeAlias = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    severity: Severity
    node: str | None  # "outer/inner" inside a subgraph
    key: str | None
    step: int | None  # the top-level step; None when the graph's structure alone shows it
    file: str | None
    line: int | None
    message: str
    fix: str
    evidence: tuple[tuple[str, str], ...] = ()  # (label, text)
    # The way down to a subgraph's step: (task, run, step) indexes for each level below `step`.
    within: tuple[tuple[int, int, int], ...] = ()
    count: int = 1  # how often this one cause showed

    @property
    def fails_check(self) -> bool:
        return self.severity != "note"
