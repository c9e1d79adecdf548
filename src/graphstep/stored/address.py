"""Recognise where a database is, and speak of it without its password."""

import re
from os import PathLike, fspath
from os.path import expanduser
from pathlib import Path
from urllib.parse import unquote

SQLITE_MAGIC = b"SQLite format 3\0"

_SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
_SQLITE_URL = re.compile(r"^sqlite(\+\w+)?:///")
_POSTGRES_URL = re.compile(r"^postgres(ql)?(\+\w+)?://", re.IGNORECASE)
_POSTGRES_SETTINGS = re.compile(r"(host|hostaddr|dbname|user|password|port|service)=")
_PASSWORDS = [
    re.compile(r"([?&]\w*password=)([^&]*)", re.IGNORECASE),
    re.compile(r"((?:^|\s)\w*password\s*=\s*)('(?:\\.|[^'\\])*'?|\S*)", re.IGNORECASE),
    # Up to the last @, because people paste passwords that hold @ or / without escaping them.
    re.compile(r"(://[^:/]*:)(.*)(?=@)", re.DOTALL),
]
_MASK = "***"


class StoreError(Exception):
    """A database or thread cannot be read. The message says why, and never holds a password."""


def is_database(target: str | PathLike[str]) -> bool:
    """Whether a target is a Postgres address, or a SQLite file by its name or content."""
    text = fspath(target)
    if is_postgres(text) or _SQLITE_URL.match(text) or text.lower().endswith(_SQLITE_SUFFIXES):
        return True
    try:
        return sqlite_path(text).is_file() and header_of(sqlite_path(text)).startswith(SQLITE_MAGIC)
    except (OSError, ValueError):
        return False


def is_postgres(database: str) -> bool:
    return bool(_POSTGRES_URL.match(database.strip()) or _POSTGRES_SETTINGS.match(database.strip()))


def postgres_address(database: str) -> str:
    """Without the driver's name that SQLAlchemy's URLs carry."""
    return _POSTGRES_URL.sub("postgresql://", database.strip())


def sqlite_path(database: str) -> Path:
    return Path(expanduser(_SQLITE_URL.sub("", database)))  # noqa: PTH111 (pathlib's raises for ~unknown)


def header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(20)


def without_password(url: str) -> str:
    """An address with *** for its password. Any other text comes back as it is."""
    for pattern in _PASSWORDS:
        url = pattern.sub(rf"\1{_MASK}", url)
    return url


def scrubbed(message: str, database: str) -> str:
    """A driver's message without the password, nor the pieces that it takes a malformed one for."""
    passwords = [match[2] for pattern in _PASSWORDS for match in pattern.finditer(database)]
    spellings = {spelling for password in passwords for spelling in (password, unquote(password))}
    pieces = {piece for spelling in spellings for piece in re.split(r"[@/:?&=,'\s\[\]]", spelling)}
    for secret in sorted(filter(None, spellings | pieces), key=len, reverse=True):
        message = re.sub(rf"(?<![A-Za-z\d]){re.escape(secret)}(?![A-Za-z\d])", _MASK, message)
    return message
