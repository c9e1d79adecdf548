"""Start worker processes: afresh, or by forking a template that has imported LangGraph."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any

from graphstep.worker.wire import Sender, receive

GRACE_SECONDS = 1.0  # for a closed worker to let go of the user's resources, before it is killed

# -P keeps the working directory, with its own `types.py` or `app.py`, off the import path.
_COMMAND = [sys.executable, "-P", "-m", "graphstep.worker.child"]
_REFILL_SECONDS = 0.5  # so that starting a spare takes no processor from the run that used up the last


class Worker:
    """One process. On POSIX a keeper kills it, and all that it started, once `lifeline` is closed."""

    def __init__(
        self,
        commands: IO[bytes],
        events: IO[bytes],
        lifeline: IO[bytes] | None,
        process: "subprocess.Popen[bytes] | None" = None,
    ) -> None:
        self.send = Sender(commands)
        self._events, self._lifeline, self._process = events, lifeline, process

    def events(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        """Everything that the worker says, until it has ended."""
        try:
            with self._events:
                yield from receive(self._events)
        finally:
            self.close()
            status = self._process.wait() if self._process else None
        if self._lifeline is None:
            yield "exited", (status,)

    def close(self) -> None:
        if self._lifeline:
            self._lifeline.close()
        elif self._process and self._process.poll() is None:
            later(GRACE_SECONDS, self._process.kill)
        self.send.close()


def later(seconds: float, action: Callable[[], object]) -> threading.Timer:
    """A started timer that does not keep this process from ending."""
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


def _pipe() -> tuple[IO[bytes], IO[bytes]]:
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")


def _spawn() -> Worker:
    # In a group of its own, so that Ctrl-C reaches only the client, which then decides.
    lifeline = None
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        process = subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags
        )
    else:
        held, lifeline = _pipe()
        with held:
            process = subprocess.Popen(
                [*_COMMAND, str(held.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[held.fileno()],
                start_new_session=True,
            )
    assert process.stdin and process.stdout
    return Worker(process.stdin, process.stdout, lifeline, process)


class _Spares:
    """Workers that get ready while they wait."""

    def __init__(self, start: Callable[[], Worker], count: int) -> None:
        self._start, self._count = start, count
        self._waiting = [start() for _ in range(count)]

    def take(self) -> Worker:
        later(_REFILL_SECONDS, self._refill)
        return self._waiting.pop(0) if self._waiting else self._start()

    def _refill(self) -> None:
        with _lock:
            if len(self._waiting) < self._count:
                self._waiting.append(self._start())


class _Template:
    """A process that forks a worker for each set of pipes that it is handed, in a few milliseconds."""

    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        import socket

        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [*_COMMAND, "template"],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )

    def fork(self) -> Worker:
        import socket

        if self._process.poll() is not None:
            self._socket.close()
            self._start()
        (orders, commands), (events, reports), (held, lifeline) = _pipe(), _pipe(), _pipe()
        with orders, reports, held:
            socket.send_fds(self._socket, [b"."], [orders.fileno(), reports.fileno(), held.fileno()])
        return Worker(commands, events, lifeline)


_lock = threading.Lock()
_supply: _Spares | None = None
_early: list[Worker] = []


def warm_up() -> None:
    """From now on keep a worker ready, with LangGraph imported, so that jobs start at once."""
    global _supply
    with _lock:
        if _supply is None:
            # macOS's system libraries do not survive a fork once they are loaded.
            _supply = _Spares(_Template().fork, 1) if sys.platform == "linux" else _Spares(_spawn, 2)


def start_early() -> None:
    """Start the next job's worker now, so that it imports LangGraph alongside this process's imports."""
    with _lock:
        if _supply is None and not _early:
            _early.append(_spawn())


def start_worker() -> Worker:
    with _lock:
        if _early:
            return _early.pop()
        return _supply.take() if _supply else _spawn()
