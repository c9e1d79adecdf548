"""What can be opened: a sample, a user's code, a saved trace or a checkpointer's database."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from graphstep.loader.target import parse_target
from graphstep.samples import Sample, sample
from graphstep.saved import trace_path
from graphstep.stored import is_database, without_password
from graphstep.worker.messages import Call, SourceText


@dataclass(frozen=True)
class Subject:
    """Equal for all the runs of one graph. `title` is fit to show; `source` may hold a password."""

    kind: Literal["sample", "code", "trace", "database"]
    key: str
    title: str = field(compare=False)
    source: str | SourceText = field(default="", compare=False, repr=False)

    @property
    def sample(self) -> Sample | None:
        return sample(self.key) if self.kind == "sample" else None

    @property
    def runnable(self) -> bool:
        return self.kind in ("sample", "code")


def sample_subject(sample_id: str) -> Subject:
    """Raises `KeyError` when there is no such sample."""
    found = sample(sample_id)
    return Subject("sample", found.id, found.title, str(found.path))


def sample_call(found: Sample) -> Call:
    return Call(found.input, found.config, found.context, tuple(found.follow_ups))


def target_subject(text: str) -> Subject:
    """The subject of a TARGET. Raises `LoadError` when it points at nothing."""
    text = text.strip().strip('"')
    if path := trace_path(text):
        return Subject("trace", text, path.name, str(path))
    if is_database(text):
        shown = without_password(text)
        return Subject("database", shown, _near(shown), text)
    target = parse_target(without_password(text))  # its errors quote the text
    return Subject("code", str(target), _near(str(target)), str(target))


def text_subject(code: SourceText) -> Subject:
    """Uploads of one name are versions of one graph."""
    title = f"{code.name}:{code.graph}" if code.graph else code.name
    return Subject("code", f"upload:{title}", title, code)


def _near(target: str) -> str:
    """A path from the working directory when it is under it, and otherwise just its last two parts."""
    path = Path(target)
    if not path.is_absolute():
        return target
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else Path(*path.parts[-2:]))
