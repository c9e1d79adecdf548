"""A real SQLite file and a real Postgres server, each with its own checkpointer."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import psycopg
import pytest
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver

PASSWORD = "Open-Sesame-42"
_numbers = count()


@pytest.fixture(scope="session")
def postgres_server():
    """A server's URL, without a database. With no Postgres installed the tests fail, and never skip."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    assert initdb, "These tests need PostgreSQL: initdb is neither on PATH nor under /usr/lib/postgresql."
    programs = Path(initdb).resolve().parent
    user = "nobody" if os.geteuid() == 0 else None  # Postgres refuses to run as root
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text(PASSWORD)
        for path in (folder, Path(folder, "password")) if user else ():
            shutil.chown(path, user)

        def run(program, *arguments):
            command = [programs / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run(
            "initdb",
            "-U",
            "app",
            "--pwfile=password",
            "--auth=scram-sha-256",
            "--no-sync",
            "-E",
            "UTF8",
            "--no-locale",
        )
        options = f"-p {port} -h 127.0.0.1 -k '' -c fsync=off"
        run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)
        try:
            yield f"postgresql://app:{PASSWORD}@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


@dataclass
class Store:
    address: str
    saver_class: type

    @contextmanager
    def saver(self):
        with self.saver_class.from_conn_string(self.address) as saver:
            saver.setup()
            yield saver

    def contents(self):
        """Everything that reading must leave as it is."""
        if self.saver_class is SqliteSaver:
            return {path.name: path.read_bytes() for path in Path(self.address).parent.iterdir()}
        with psycopg.connect(self.address) as connection:
            tables = connection.execute(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            ).fetchall()
            return {name: connection.execute(f"SELECT xmin, * FROM {name}").fetchall() for (name,) in tables}


@pytest.fixture
def sqlite(tmp_path):
    return Store(str(tmp_path / "my threads?#1.db"), SqliteSaver)


@pytest.fixture
def postgres(postgres_server):
    name = f"threads_{next(_numbers)}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return Store(f"{postgres_server}/{name}", PostgresSaver)


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    return request.getfixturevalue(request.param)
