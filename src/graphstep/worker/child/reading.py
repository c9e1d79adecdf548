"""Read from the user's checkpointer or store without changing it."""

import sys
from collections.abc import Callable
from copy import copy
from typing import Any, TypeVar

T = TypeVar("T")


def read_from(theirs: Any, read: Callable[[Any], T], nothing: T) -> T:
    """LangGraph's SQLite classes create their tables even to read, unless they believe that they have."""
    sqlite = sys.modules.get("sqlite3")
    connection = getattr(theirs, "conn", None)
    connection = getattr(connection, "_connection", connection)  # aiosqlite's wraps one
    if theirs is None:
        return nothing
    if not (sqlite and isinstance(connection, sqlite.Connection)):
        return read(theirs)
    reader = copy(theirs)
    reader.is_setup = True
    try:
        return read(reader)
    except sqlite.OperationalError as error:
        if "no such table" in str(error):
            return nothing
        raise
