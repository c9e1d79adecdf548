"""The lessons: each is a folder of graphs with a `lesson.toml`, whose fields are the models below."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from graphstep.samples import SAMPLE_FOLDER

LESSON_FOLDER = SAMPLE_FOLDER / "lessons"


class LessonError(Exception):
    """A lesson cannot be shown. Its text is the message for the user."""


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Fact(_Data):
    """Something to look up in a run, and what the lesson takes it to be."""

    about: Literal[
        "value", "state", "output", "nodes", "runs", "updates", "chunks", "ending", "fault", "findings"
    ]
    of: str = ""  # a key, a node or a stream mode
    step: int = -1
    graph: str | None = None  # by default, the part's first
    expect: str  # as a learner would type it

    @model_validator(mode="after")
    def _has_subject(self) -> Self:
        if self.about in ("value", "runs", "chunks") and not self.of:
            raise ValueError(f'"{self.about}" needs `of`')
        return self


class Question(Fact):
    """The run marks the answer. `expect` only lets a test notice when `reason` has gone stale."""

    step: int = Field(ge=0)  # it and all later steps are hidden until the reveal
    prompt: str
    reason: str
    choices: dict[str, str] = {}  # labels, by answer


class Check(Fact):
    says: str


class Exercise(_Data):
    inputs: list[dict[str, Any]] = Field(min_length=1)  # one for each turn of the run that is checked
    checks: list[Check] = Field(min_length=1)
    hint: str
    solution: list[tuple[str, str]]  # (old, new) texts

    def solved(self, code: str) -> str:
        for old, new in self.solution:
            code = code.replace(old, new)
        return code


class Part(_Data):
    title: str
    text: str
    graphs: list[str] = Field(min_length=1, max_length=2)  # two step together, side by side
    code: list[str] = []  # definitions by name, and other statements by a piece of their text
    step: int = 0
    key: str | None = None  # the one that the merge picture prefers
    tab: str | None = None  # a tab of the player, to open in place of the picture
    findings: bool = False
    facts: list[Fact] = []
    question: Question | None = None
    exercise: Exercise | None = None
    what_if: str | None = None  # the reducer to start from

    def graph_of(self, fact: Fact) -> str:
        return fact.graph or self.graphs[0]


class Lesson(_Data):
    folder: Path
    number: int
    title: str
    parts: list[Part] = Field(min_length=1)
    resume: dict[str, Any] = {}  # the answer to a graph's interrupts

    @property
    def id(self) -> str:
        return self.folder.name

    def path(self, graph: str) -> Path:
        """A graph beside the lesson, or a sample such as "basics/counter"."""
        return (SAMPLE_FOLDER if "/" in graph else self.folder) / f"{graph}.py"

    def source(self, graph: str) -> str:
        return self.path(graph).read_text(encoding="utf-8-sig")

    @model_validator(mode="after")
    def _has_graphs(self) -> Self:
        for graph in (graph for part in self.parts for graph in part.graphs):
            if not self.path(graph).is_file():
                raise ValueError(f"there is no {graph}.py")
        return self


def lessons(folder: Path = LESSON_FOLDER) -> list[Lesson]:
    """Every lesson, in order. Raises `LessonError` for a file that is not one."""
    found = [_read(path, path.read_bytes()) for path in sorted(folder.glob("*/lesson.toml"))]
    return sorted(found, key=lambda lesson: lesson.number)


@lru_cache(maxsize=64)
def _read(path: Path, content: bytes) -> Lesson:
    try:
        return Lesson.model_validate(tomllib.loads(content.decode("utf-8-sig")) | {"folder": path.parent})
    except ValueError as error:
        raise LessonError(f"{path.parent.name}/{path.name} is not a lesson: {error}") from None
