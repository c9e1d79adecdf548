"""The file's lines: a header, then records that each carry a checksum of all the records so far."""

import dataclasses
import json
from functools import cache
from typing import Any
from zlib import crc32

from graphstep.trace.trace import Trace

FORMAT = 2
SUFFIX = ".graphstep"
HEADER = b'{"graphstep":%d}\n' % FORMAT
MOST_BYTES = 512 * 2**20

# A trace's other fields travel together in its summary, whatever they are. Findings are not stored.
_APART = ("graphs", "run", "values", "sources", "secrets", "findings")
SUMMARY_FIELDS = [field.name for field in dataclasses.fields(Trace) if field.name not in _APART]

_RECORD_START = len(b'["00000000",')


class TraceFileError(ValueError):
    """A trace file cannot be read or written. The message says why."""


def too_large() -> TraceFileError:
    return TraceFileError(f"The trace is larger than the limit of {MOST_BYTES // 2**20} MB.")


@cache
def _defaults(kind: type) -> list[tuple[str, Any]]:
    return [
        (
            field.name,
            field.default if field.default_factory is dataclasses.MISSING else field.default_factory(),
        )
        for field in dataclasses.fields(kind)
    ]


def changed_fields(instance: Any) -> dict[str, Any]:
    """A dataclass's fields, without those that hold their default."""
    kind: type = type(instance)
    return {name: value for name, default in _defaults(kind) if (value := getattr(instance, name)) != default}


_to_text = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=changed_fields
).encode


def to_bytes(data: object) -> bytes:
    return _to_text(data).encode(errors="surrogatepass")


def pack(body: bytes, checksum: int) -> tuple[bytes, int]:
    """A record's line, and the checksum to go on from."""
    checksum = crc32(body, checksum)
    return b'["%08x",%b]\n' % (checksum, body), checksum


def unpack(line: bytearray, checksum: int) -> tuple[bytearray, int]:
    body = line.rstrip()[_RECORD_START:-1]
    checksum = crc32(body, checksum)
    if not line.startswith(b'["%08x",' % checksum):
        raise ValueError("its checksum does not match")
    return body, checksum
