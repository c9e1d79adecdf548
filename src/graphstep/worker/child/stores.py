"""A store that reads the user's own, and keeps what is written to itself."""

import asyncio
from collections.abc import Iterable
from typing import Any

from langgraph.store.base import BaseStore, GetOp, ListNamespacesOp, Op, PutOp, Result, SearchOp
from langgraph.store.memory import InMemoryStore

from graphstep.worker.child.reading import read_from


class StoreOverlay(BaseStore):
    def __init__(self, theirs: BaseStore | None) -> None:
        self._theirs = theirs
        settings = getattr(theirs, "index_config", None) or {}
        index: Any = {name: value for name, value in settings.items() if not name.startswith("__")}
        self._own = InMemoryStore(index=index or None)
        self._written: set[tuple[tuple[str, ...], str]] = set()  # deletions too
        self._puts: list[tuple[Any, ...]] = []
        if theirs is not None:
            self.supports_ttl, self.ttl_config = theirs.supports_ttl, theirs.ttl_config

    def __getattr__(self, name: str) -> Any:
        """The user's code may reach its own store's `setup` or `conn` through the graph."""
        return getattr(vars(self).get("_theirs"), name)

    def take_puts(self) -> list[tuple[Any, ...]]:
        """The fields of each write since the last call."""
        puts, self._puts = self._puts, []
        return puts

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return [self._perform(operation) for operation in ops]

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        # An async store answers its blocking methods from any thread but its loop's.
        return await asyncio.to_thread(self.batch, ops)

    def _perform(self, operation: Any) -> Any:
        if isinstance(operation, PutOp):
            self._written.add((operation.namespace, operation.key))
            self._puts.append(tuple(operation))
        if isinstance(operation, GetOp) and (operation.namespace, operation.key) not in self._written:
            return self._read(operation._replace(refresh_ttl=False), None)
        if not isinstance(operation, SearchOp | ListNamespacesOp):
            return self._own.batch([operation])[0]

        end = operation.offset + operation.limit
        wider = operation._replace(offset=0, limit=end + len(self._written))
        own: Any = self._own.batch([wider])[0]
        if isinstance(wider, ListNamespacesOp):
            return sorted({*self._read(wider, []), *own})[operation.offset : end]
        theirs = self._read(wider._replace(refresh_ttl=False), [])
        kept = [item for item in theirs if (item.namespace, item.key) not in self._written]
        # The databases list the newest first, and the in-memory store the oldest.
        items = kept + own if isinstance(self._theirs, InMemoryStore | None) else own[::-1] + kept
        if wider.query:
            items.sort(key=lambda item: -(item.score or 0))
        return items[operation.offset : end]

    def _read(self, operation: Op, nothing: Any) -> Any:
        return read_from(self._theirs, lambda store: store.batch([operation])[0], nothing)
