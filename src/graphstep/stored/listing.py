"""List a database's threads and a thread's branches, without reading their values."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from graphstep.stored.address import StoreError
from graphstep.stored.connection import Link, as_metadata, connect

_UUID_EPOCH = datetime(1582, 10, 15, tzinfo=UTC)

# Hops from each thread to the next through the primary key, so a page costs the same in any database.
_PAGE = """
WITH RECURSIVE page(id, place) AS (
    SELECT ({lowest} {first} ? {matching} ORDER BY thread_id LIMIT 1), 1
    UNION ALL
    SELECT ({lowest} > id {matching} ORDER BY thread_id LIMIT 1), place + 1
    FROM page WHERE id IS NOT NULL AND place < ?
)
SELECT id, (SELECT checkpoint_id {newest}), (SELECT metadata {newest})
FROM page WHERE id IS NOT NULL ORDER BY place
"""
_NEWEST = "FROM checkpoints WHERE thread_id = id AND checkpoint_ns = '' ORDER BY checkpoint_id DESC LIMIT 1"


@dataclass(frozen=True, slots=True)
class Thread:
    id: str
    updated: str  # when its newest checkpoint was written, as "2025-01-31 09:30:00" in UTC
    steps: int  # LangGraph's number for that checkpoint; a trace numbers its steps differently


@dataclass(frozen=True, slots=True)
class ThreadPage:
    threads: list[Thread]
    next: str | None  # the `after` that gives the following page; None on the last


@dataclass(frozen=True, slots=True)
class Branch:
    checkpoint_id: str  # its last; `read_thread` takes it
    updated: str
    steps: int
    forked_after: int | None  # the last step that it shares with another branch


def list_threads(
    database: str, *, after: str | None = None, limit: int = 50, search: str | None = None
) -> ThreadPage:
    """A page of threads in the order of their ids. `search` keeps the ids that contain it, in any case."""
    if limit < 1:
        raise StoreError("A page needs a limit of at least 1.")
    with connect(str(database)) as opened:
        position = "strpos" if opened.postgres else "instr"
        sql = _PAGE.format(
            first=">=" if after is None else ">",
            matching=f"AND {position}(lower(thread_id), lower(?)) > 0" if search else "",
            lowest="SELECT thread_id FROM checkpoints WHERE thread_id",
            newest=_NEWEST,
        )
        rows = opened.query(sql, [after or "", *([search] * 2 if search else []), limit + 1])
        threads = [
            Thread(str(id), _time_of(newest), Link("", newest, None, as_metadata(metadata)).step)
            for id, newest, metadata in rows[:limit]
        ]
    return ThreadPage(threads, threads[-1].id if len(rows) > limit else None)


def list_branches(database: str, thread_id: str) -> list[Branch]:
    """The newest first. A thread that was never forked has one."""
    with connect(str(database)) as opened:
        links = [link for link in opened.links(thread_id) if not link.namespace]
    children = Counter(link.parent for link in links)
    branches = []
    for last in reversed(links):
        if last.id not in children:
            forks = [link.step for link in ancestry(links, last) if children[link.id] > 1]
            branches.append(Branch(last.id, _time_of(last.id), last.step, forks[-1] if forks else None))
    return branches


def ancestry(links: Iterable[Link], last: Link) -> list[Link]:
    """The checkpoints that lead to `last`, oldest first, itself included."""
    unvisited = {link.id: link for link in links if link is not last}
    chain = [last]
    while parent := unvisited.pop(chain[-1].parent or "", None):
        chain.append(parent)
    return chain[::-1]


def _time_of(checkpoint_id: str | None) -> str:
    """A checkpoint's id is a version 6 UUID, which starts with its time in tenths of a microsecond."""
    digits = str(checkpoint_id).replace("-", "")
    try:
        ticks = int(digits[:12] + digits[13:16], 16)
    except ValueError:
        return ""
    return (
        f"{_UUID_EPOCH + timedelta(microseconds=ticks // 10):%Y-%m-%d %H:%M:%S}"
        if digits[12:13] == "6"
        else ""
    )
