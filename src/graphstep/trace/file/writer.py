"""Append a trace to a stream as it grows."""

import os
from os import PathLike
from pathlib import Path
from typing import IO, TypeAlias

from graphstep.trace.file import lines
from graphstep.trace.file.records import Records
from graphstep.trace.redaction.markers import spellings
from graphstep.trace.redaction.process import ProcessSecrets
from graphstep.trace.redaction.redactor import Redactor
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId

_PROMPT_REWRITES = 20  # later ones wait for the run to grow, or its cost would be quadratic
_GROWTH_TO_REWRITE = 1.25

_Needles: TypeAlias = dict[str, list[bytes]]  # by secret


class TraceWriter:
    """Writes one trace. Call it from the run's thread, or while holding its recording's lock.

    With `redact`, the stream must be seekable: when a text that is written already turns out to be a
    secret, the trace is written anew. Without it, the trace names those of its texts that only this
    process can tell to be secret, so that whoever reads it can still redact it.
    """

    def __init__(self, stream: IO[bytes], *, redact: bool = True) -> None:
        if redact and not stream.seekable():
            raise ValueError("A redacted trace needs a stream that can be rewritten, such as a file.")
        self._stream = stream
        self._start = stream.tell() if redact else 0
        self._redactor = Redactor() if redact else None
        self._records = Records(self._redactor)
        self._checksum = 0
        self._written = bytearray()  # to search for secrets
        self._exposed = False
        self._rewrites = self._steps_at_rewrite = 0
        self._process = ProcessSecrets()
        self._absent: _Needles = {}  # this process's secrets that the trace has not held yet

    def write(self, trace: Trace) -> None:
        """Append whatever is new, and flush. The file now reads as a run that is under way."""
        self._append(trace, finished=False)

    def finish(self, trace: Trace) -> None:
        """Append whatever is new, and how the run ended. A paused run may go on in the same stream."""
        self._append(trace, finished=True)

    def _append(self, trace: Trace, *, finished: bool) -> None:
        news, rewrite = self._records.news(trace, finished=finished), False
        if self._redactor:
            parts = [news.graphs, news.summary, news.ending]
            secrets = self._redactor.learn(trace, news.steps, news.sources, parts, thorough=finished)
            if self._written and not self._exposed:
                self._exposed = bool(self._held({secret: _needles(secret) for secret in secrets}, trace))
            if rewrite := self._exposed and (finished or self._may_rewrite()):
                self._start_over()
                news = self._records.news(trace, finished=finished)
        chunks = [] if self._written else [lines.HEADER]
        searched = (len(self._written), self._records.values)
        bodies = [lines.to_bytes(record) for record in self._records.of(trace, news)]
        self._written += b"\n".join([*bodies, *self._records.binary, b""])
        self._records.binary.clear()
        if not self._redactor and (held := self._newly_held(trace, searched, thorough=finished)):
            bodies.insert(0, lines.to_bytes({"secrets": held}))
        for body in bodies:
            line, self._checksum = lines.pack(body, self._checksum)
            chunks.append(line)
        if rewrite:  # only now, so that the file is without its steps for as short a time as can be
            self._stream.seek(self._start)
            self._stream.truncate()
        self._stream.write(b"".join(chunks))
        self._stream.flush()

    def _may_rewrite(self) -> bool:
        grown = self._records.steps > self._steps_at_rewrite * _GROWTH_TO_REWRITE
        return grown or self._rewrites < _PROMPT_REWRITES

    def _start_over(self) -> None:
        self._rewrites, self._steps_at_rewrite = self._rewrites + 1, self._records.steps
        self._records, self._checksum, self._exposed = Records(self._redactor), 0, False
        self._written.clear()

    def _newly_held(self, trace: Trace, searched: tuple[int, ValueId], *, thorough: bool) -> list[str]:
        """The process's secrets that the trace now holds. The others must never leave the process."""
        new = {secret: _needles(secret) for secret in self._process.new(trace, thorough=thorough)}
        held = self._held(self._absent, trace, *searched) + self._held(new, trace)
        self._absent |= new
        for secret in held:
            del self._absent[secret]
        return sorted(held)

    def _held(
        self, secrets: _Needles, trace: Trace, first_byte: int = 0, first_value: ValueId = 0
    ) -> list[str]:
        """Those that have been written. A text that grew is written in pieces, which may cut one in two."""
        if not secrets:
            return []
        grown = list(trace.values.long_texts.grown_since(first_value))
        return [
            secret
            for secret, needles in secrets.items()
            if any(self._written.find(needle, first_byte) >= 0 for needle in needles)
            or any(spelling in text for text in grown for spelling in spellings(secret))
        ]


def _needles(secret: str) -> list[bytes]:
    """A secret's bytes as the file would hold them."""
    in_json = {lines.to_bytes(spelling)[1:-1] for spelling in spellings(secret)}
    return list(in_json | {secret.encode(errors="surrogatepass")})


def save_trace(trace: Trace, path: str | PathLike[str], *, redact: bool = True) -> None:
    """Write a whole trace. A file that is there stays as it is unless the new one is complete."""
    target = Path(path).resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            TraceWriter(file, redact=redact).finish(trace)
            if file.tell() > lines.MOST_BYTES:
                raise lines.too_large()
            os.fsync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
