"""Threads that LangGraph's checkpointers stored in SQLite or Postgres, read without changing anything.

Only `read_thread` imports LangGraph.
"""

from typing import Any

from graphstep.stored.address import StoreError, is_database, without_password
from graphstep.stored.listing import Branch, Thread, ThreadPage, list_branches, list_threads
from graphstep.trace.trace import Trace

__all__ = [
    "Branch",
    "StoreError",
    "Thread",
    "ThreadPage",
    "is_database",
    "list_branches",
    "list_threads",
    "read_thread",
    "without_password",
]


def read_thread(
    database: str, thread_id: str, *, graph: Any = None, checkpoint_id: str | None = None
) -> Trace:
    """A thread's history as a trace with its findings, up to `checkpoint_id` or its newest checkpoint.

    `graph`, the compiled graph that ran it, adds the topology, reducers and source. No node is run.
    """
    from graphstep.stored.reading import read

    return read(str(database), thread_id, graph, checkpoint_id)
