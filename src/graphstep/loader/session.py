"""What one load has seen and skipped so far."""

import asyncio
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NoReturn

from graphstep.loader.plan import Step
from graphstep.loader.source import Source
from graphstep.loader.writes import OpenFiles


class Caution(IntEnum):
    """How much of the code after a skip can still be trusted."""

    NONE = 0
    ASIDE = 1
    """A diagram, a password or a shell line: all goes on, except what uses its result."""
    REPLY = 2
    """A model's reply: no file is overwritten either, and nothing idle runs after the last graph is built."""
    RUN = 3
    """A graph's run or the user's answer: only what a graph depends on goes on."""


class Skipped(BaseException):
    """Abandons the step that tried to spend something. `except Exception` does not catch it."""

    def __init__(self, reason: str, caution: Caution, place: str = "") -> None:
        super().__init__(reason)
        self.reason, self.caution, self.place = reason, caution, place

    def __str__(self) -> str:
        return f"{self.place}, which {self.reason}"


@dataclass(frozen=True)
class OwnCall:
    """The arguments with which a file runs its own graph. They are live objects, such as messages."""

    input: Any
    config: dict[str, Any] | None = None
    context: Any = None


@dataclass
class Session:
    runner: asyncio.Runner
    resources: ExitStack
    """Closed when the caller is done with the graph."""
    config: dict[str, Any]
    """For a factory that takes one."""
    context: Any = None
    """For a factory's `ServerRuntime`."""
    server_store: Any = None
    """The store in a factory's `ServerRuntime`, which the server would also give the graph."""
    loading: bool = True
    sources: dict[str, Source] = field(default_factory=dict)
    running: list[Step] = field(default_factory=list)
    graphs: list[Any] = field(default_factory=list)
    calls: list[tuple[object, OwnCall]] = field(default_factory=list)
    """Skipped runs, each with its graph, or with the builder or factory that stands for it."""
    run_graphs: list[Any] = field(default_factory=list)
    """The graphs that the code really tried to run."""
    modules: set[str] = field(default_factory=set)
    """The names of the user's modules."""
    skips: list[Skipped] = field(default_factory=list)
    unwinding: Skipped | None = None
    """The skip that no step has absorbed yet."""
    has_factories: bool = False
    """Some function in the user's modules builds a graph."""
    lacks_arguments: bool = False
    """The script requires command-line arguments, so the input that it makes from them is not real."""
    printed: deque[str] = field(default_factory=lambda: deque(maxlen=40))
    open_files: OpenFiles = field(default_factory=OpenFiles)

    @property
    def caution(self) -> Caution:
        return max((skip.caution for skip in self.skips), default=Caution.NONE)

    @property
    def feeds_a_graph(self) -> bool:
        """Whether a graph is built from what is running. Outside all steps, that is a factory's own code."""
        return not self.running or self.running[-1].feeds

    def run_config(self) -> dict[str, Any]:
        """A copy that a factory may change."""
        return {**self.config, "configurable": dict(self.config.get("configurable") or {})}

    def skip(self, reason: str, caution: Caution) -> NoReturn:
        self.open_files.put_back()
        self.unwinding = self.unwinding or Skipped(reason, caution)
        raise self.unwinding

    def note_call(
        self, graph: object, input: Any = None, config: Any = None, *_: Any, **options: Any
    ) -> None:
        is_resume = input is None or getattr(input, "resume", None) is not None
        if not is_resume and not self.lacks_arguments:
            self.calls.append((graph, OwnCall(input, config, options.get("context"))))


@dataclass
class Scope:
    """The progress of the top level, or of one call of a function."""

    caution: Caution = Caution.NONE
    cause: Skipped | None = None
    lost: dict[str, Skipped] = field(default_factory=dict)
    """The names that lack their true value, each with the skip to blame."""
    rehearsed: dict[str, Any] = field(default_factory=dict)
    is_leaving: bool = False
