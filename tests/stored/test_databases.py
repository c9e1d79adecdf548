import sqlite3
import subprocess
import sys
import traceback
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from langgraph.checkpoint.base import empty_checkpoint

from graphstep.stored import StoreError, is_database, list_threads, read_thread, without_password
from graphstep.stored.connection import connect


def add_threads(saver, names):
    for name in names:
        config = {"configurable": {"thread_id": name, "checkpoint_ns": ""}}
        for step in range(2):
            config = saver.put(config, empty_checkpoint(), {"source": "loop", "step": step}, {})


def test_threads_are_paged_and_searched(store):
    names = [f"t{number:02}" for number in range(25)] + ["z'; DROP TABLE checkpoints; --%?"]
    with store.saver() as saver:
        add_threads(saver, names)
    before, pages = store.contents(), [list_threads(store.address, limit=13)]
    pages.append(list_threads(store.address, limit=13, after=pages[0].next))
    assert [thread.id for page in pages for thread in page.threads] == names
    assert pages[1].next is None
    assert (pages[0].threads[0].steps, pages[0].threads[0].updated[:10]) == (1, empty_checkpoint()["ts"][:10])
    for search, found in {"T2": names[20:25], "%": names[25:], "_": []}.items():
        assert [thread.id for thread in list_threads(store.address, search=search).threads] == found
    assert read_thread(store.address, names[-1]).status == "completed"
    with pytest.raises(StoreError, match="has no thread 'nope'"):
        read_thread(store.address, "nope")
    assert store.contents() == before


def test_a_page_of_many_threads_takes_no_more_work_than_of_few(sqlite, monkeypatch):
    def instructions(threads):
        with sqlite.saver() as saver, saver.conn:
            saver.conn.executemany(
                "INSERT OR IGNORE INTO checkpoints (thread_id, checkpoint_id) VALUES (?, 'c')",
                [(f"t{number:05}",) for number in range(threads)],
            )
        ticks, plain = [], sqlite3.connect

        def counting(*arguments, **options):
            connection = plain(*arguments, **options)
            connection.set_progress_handler(lambda: ticks.append(1), 10)
            return connection

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            assert len(list_threads(sqlite.address).threads) == 50
        return len(ticks)

    assert instructions(100) * 1.1 > instructions(10_000) > 0


def test_a_connection_cannot_write(store):
    with store.saver() as saver:
        add_threads(saver, ["a"])
    with pytest.raises(StoreError, match=r"read-?only"), connect(store.address) as database:
        database.query("DELETE FROM checkpoints")


def test_a_sqlite_file_in_use_is_read_with_its_write_ahead_log(sqlite):
    with sqlite.saver() as saver:
        add_threads(saver, ["a"])
        files = [Path(sqlite.address), Path(f"{sqlite.address}-wal")]
        before = [path.read_bytes() for path in files]
        assert [thread.id for thread in list_threads(sqlite.address).threads] == ["a"]
        assert [path.read_bytes() for path in files] == before


def test_listing_imports_no_langgraph(sqlite):
    with sqlite.saver() as saver:
        add_threads(saver, ["a"])
    script = (
        "import sys; from graphstep.stored import *; list_threads(sys.argv[1]);"
        "list_branches(sys.argv[1], 'a'); print('langgraph' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, sqlite.address], text=True) == "False\n"


def test_a_wrong_file_is_refused_with_its_cause(tmp_path):
    (tmp_path / "text.db").write_text("hello")
    with closing(sqlite3.connect(tmp_path / "other")) as connection:
        connection.execute("CREATE TABLE users (name)")
    causes = {
        "missing.db": "No such file",
        "text.db": "not a SQLite database",
        "other": "no LangGraph checkpoints",
    }
    for name, cause in causes.items():
        assert is_database(tmp_path / name)
        with pytest.raises(StoreError, match=cause):
            list_threads(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["other", "text.db"]
    assert not any(map(is_database, [__file__, tmp_path, "graph.py:graph", "a\0b", "x" * 5000]))


def test_no_postgres_error_shows_the_password(postgres):
    password = urlsplit(postgres.address).password
    causes = {
        postgres.address: "no LangGraph checkpoints",
        postgres.address.replace("postgresql", "postgresql+psycopg"): "no LangGraph checkpoints",
        postgres.address.replace(password, f"{password}x"): "authentication failed",
        postgres.address.replace(password, f"{password}%zz"): "percent-encoded",
        f"{postgres.address}_gone": "does not exist",
    }
    for address, cause in causes.items():
        with pytest.raises(StoreError, match=cause) as raised:
            list_threads(address)
        assert "Sesame" not in "".join(traceback.format_exception(raised.value))
    assert postgres.contents() == {}


def test_postgres_without_its_extra_says_what_to_install(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"graphstep\[postgres\]"):
        list_threads(postgres.address)


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("postgresql://app:p@ss/w:rd@db:5432/x", "postgresql://app:***@db:5432/x"),
        ("postgres://db/x?password=a%20b&sslmode=require", "postgres://db/x?password=***&sslmode=require"),
        ("host=db password='a b' user=app", "host=db password=*** user=app"),
        ("postgresql://app@db:5432/x", "postgresql://app@db:5432/x"),
        ("threads.db", "threads.db"),
    ],
)
def test_an_address_is_shown_without_its_password(address, shown):
    assert without_password(address) == shown
