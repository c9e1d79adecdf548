"""Read-only connections, with the few queries that LangGraph's savers do not offer."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphstep.stored import address
from graphstep.stored.address import StoreError

_CONNECT_SECONDS = 5
_WAL_VERSION = b"\x02"  # at byte 18 of the file
_NO_TABLES = "{} holds no LangGraph checkpoints: it has no such tables."
_NO_POSTGRES = 'Reading Postgres needs an extra. Install it with: pip install "graphstep[postgres]"'


@dataclass(frozen=True, slots=True)
class Link:
    """A checkpoint without its values."""

    namespace: str
    id: str
    parent: str | None
    metadata: dict[str, Any]

    @property
    def source(self) -> str:
        return str(self.metadata.get("source", "loop"))

    @property
    def step(self) -> int:
        return int(self.metadata.get("step", 0))


def as_metadata(stored: Any) -> dict[str, Any]:
    try:
        return dict(json.loads(stored) if isinstance(stored, str | bytes) else stored or {})
    except (ValueError, TypeError):
        raise StoreError("A checkpoint's metadata is damaged, or of an unknown form.") from None


@dataclass(slots=True)
class Database:
    name: str  # without its password
    connection: Any
    postgres: bool

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return list(self.connection.execute(sql.replace("?", "%s") if self.postgres else sql, parameters))

    def links(self, thread_id: str) -> list[Link]:
        """A thread's checkpoints, oldest first."""
        rows = self.query(
            "SELECT checkpoint_ns, checkpoint_id, parent_checkpoint_id, metadata "
            "FROM checkpoints WHERE thread_id = ?",
            [thread_id],
        )
        if not any(row[0] == "" for row in rows):
            raise StoreError(f"{self.name} has no thread {thread_id!r}.")
        links = [
            Link(namespace, id, parent, as_metadata(metadata)) for namespace, id, parent, metadata in rows
        ]
        return sorted(links, key=lambda link: link.id)

    def task_paths(self, thread_id: str) -> dict[str, str] | None:
        """Each task's place in its step, by its id. None where an older saver did not store it."""
        table = "checkpoint_writes" if self.postgres else "writes"
        columns = self.connection.execute(f"SELECT * FROM {table} LIMIT 0").description
        if "task_path" not in [column[0] for column in columns]:
            return None
        return dict(self.query(f"SELECT task_id, task_path FROM {table} WHERE thread_id = ?", [thread_id]))

    def saver(self, serializer: Any, *, has_task_paths: bool) -> Any:
        if self.postgres:
            try:
                from langgraph.checkpoint.postgres import PostgresSaver
            except ImportError:
                raise StoreError(_NO_POSTGRES) from None
            return PostgresSaver(self.connection, serde=serializer)
        from langgraph.checkpoint.sqlite import SqliteSaver

        saver: Any = SqliteSaver(self.connection, serde=serializer)
        # Its setup would create tables and change the journal mode.
        saver.is_setup, saver._has_task_path = True, has_task_paths
        saver.jsonplus_serde = json  # with its own, version 2 imports the classes that metadata names
        return saver


def connect(database: str) -> AbstractContextManager[Database]:
    """One consistent, read-only view. The driver's errors leave it as `StoreError`."""
    return _postgres(database) if address.is_postgres(database) else _sqlite(database)


@contextmanager
def _sqlite(database: str) -> Iterator[Database]:
    name = address.without_password(database)
    try:
        path = address.sqlite_path(database).resolve()
        header, before = address.header_of(path), path.stat()
    except OSError as error:
        raise StoreError(f"Cannot read {name}: {error.strerror}.") from None
    if not header.startswith(address.SQLITE_MAGIC):
        raise StoreError(f"{name} is not a SQLite database." if header else f"{name} is empty.")
    # Even a read-only connection leaves -wal and -shm files beside a WAL database that nobody has open.
    at_rest = header[18:19] == _WAL_VERSION and not Path(f"{path}-wal").exists()
    uri = f"{path.as_uri()}?mode=ro{'&immutable=1' if at_rest else ''}"
    try:
        with closing(
            sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_CONNECT_SECONDS)
        ) as connection:
            connection.execute("PRAGMA trusted_schema = OFF")
            connection.execute("BEGIN")
            yield Database(name, connection, postgres=False)
    except sqlite3.Error as error:
        if str(error).startswith(("no such table", "no such column")):
            raise StoreError(_NO_TABLES.format(name)) from None
        raise StoreError(f"Cannot read {name}: {error}.") from None
    if at_rest and path.stat().st_mtime_ns != before.st_mtime_ns:
        raise StoreError(f"{name} changed while it was being read. Try again.")


@contextmanager
def _postgres(database: str) -> Iterator[Database]:
    try:
        import psycopg
    except ImportError:
        raise StoreError(_NO_POSTGRES) from None
    name = address.without_password(database)
    patience: dict[str, Any] = {} if "connect_timeout" in database else {"connect_timeout": _CONNECT_SECONDS}
    try:
        # No prepared statements, which a connection pooler may not support.
        opened = psycopg.connect(address.postgres_address(database), prepare_threshold=None, **patience)
        with closing(opened) as connection:
            connection.read_only = True
            connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            yield Database(name, connection, postgres=True)
        return
    except (psycopg.errors.UndefinedTable, psycopg.errors.UndefinedColumn):
        message = _NO_TABLES.format(name)
    except (psycopg.Error, UnicodeError) as error:
        cause = address.scrubbed(str(error), database).strip().partition("\n")[0]
        message = f"Cannot read {name}: {cause.rstrip('.')}."
    raise StoreError(message) from None  # outside the handler, so that no chained error holds the password
