"""Carry out a client's commands. The main thread runs the user's code, and another listens."""

import builtins
import gc
import io
import linecache
import os
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from graphstep.loader.errors import LoadError
from graphstep.loader.opening import LoadedGraph, open_graph
from graphstep.recorder.source.files import is_user_file
from graphstep.trace.file.writer import TraceWriter
from graphstep.trace.redaction.patterns import secrets_in
from graphstep.trace.redaction.process import secrets_among
from graphstep.trace.run import Frame
from graphstep.trace.topology import Location
from graphstep.worker.child import stand_ins
from graphstep.worker.child.birth import exit_now
from graphstep.worker.child.describing import describe
from graphstep.worker.child.publishing import Outlet
from graphstep.worker.child.session import Session
from graphstep.worker.messages import Refused, Setup, StoredThread
from graphstep.worker.stamps import stamp_of
from graphstep.worker.wire import Sender, receive

_AT_ONCE = frozenset({"set_breakpoints", "pickled", "what_if"})  # even while a node is running
_ANSWERED = frozenset({"preview", "edit", "pickled", "what_if"})


class Server:
    def __init__(self, orders: IO[bytes], send: Sender) -> None:
        self._orders, self._send = orders, send
        self._inbox: SimpleQueue[tuple[str, tuple[Any, ...]]] = SimpleQueue()
        self._resources = ExitStack()
        self._session: Session | None = None
        self._open = True

    def serve(self) -> None:
        threading.Thread(target=self._listen, name="graphstep-commands", daemon=True).start()
        try:
            while self._open:
                self._obey_next()
        finally:
            with suppress(Exception):  # the user's own clean-up, with nobody left to tell
                self._resources.close()
            _flush_open_files()

    def _listen(self) -> None:
        for name, arguments in receive(self._orders):
            if name == "stop":
                self._stop()
            elif name in _AT_ONCE and self._session:
                self._obey(name, arguments)
            else:
                self._inbox.put((name, arguments))
        if self._session and self._session.under_way:
            self._stop()
        self._inbox.put(("close", ()))
        if sys.platform == "win32":  # which has no keeper to end a load that hangs
            threading.Timer(1, exit_now, [0]).start()

    def _obey_next(self) -> None:
        self._obey(*self._inbox.get())

    def _obey(self, name: str, arguments: tuple[Any, ...]) -> None:
        method: Callable[..., Any] | None = getattr(self, name, None) or getattr(self._session, name, None)
        try:
            if method is None:
                raise Refused("That needs a graph's code, and none is loaded.")
            value = method(*arguments)
        except Refused as refusal:
            if name in _ANSWERED:
                self._send("answer", None, str(refusal))
            elif method:
                self._send("refused", str(refusal), [])
        except Exception as error:
            traceback.print_exc()
            text = f"This is a bug in graphstep: {type(error).__name__}: {error}"
            self._send(*(("answer", None, text) if name in _ANSWERED else ("broke", text)))
        else:
            if name in _ANSWERED:
                self._send("answer", value, None)

    def close(self) -> None:
        self._open = False

    def open(self, setup: Setup) -> None:
        _settle_in(setup.environment, setup.folder)
        if setup.quiet:
            _silence()
        builtins.input = _no_keyboard
        stand_ins.install()
        self._send("began")
        source = setup.source
        if isinstance(source, StoredThread):
            loaded = self._load(source.graph, setup) if source.graph else None
            if loaded or not source.graph:
                self._read_thread(source, loaded, setup)
        elif loaded := self._load(source, setup):
            self._send("described", describe(loaded, schemas=setup.interactive))
            self._session = Session(loaded, setup, self._send, self._obey_next)
            self._session.rest()

    def _load(self, target: str, setup: Setup) -> LoadedGraph | None:
        try:
            return self._resources.enter_context(open_graph(target, setup.config, setup.context))
        except LoadError as error:
            # The loader keeps each file that it reads in linecache.
            read = [file for file in list(linecache.cache) if is_user_file(file)]
            named = [os.path.abspath(text) for text in (target, target.rpartition(":")[0])]  # noqa: PTH100
            files = [file for file in (*read, *named) if os.path.isfile(file)]  # noqa: PTH113
            self._send("stamps", {file: stamp_of(file) for file in files})
            secrets = secrets_among(error.environment.items())
            secrets.update(*(secrets_in("".join(linecache.getlines(file)), code=True) for file in read))
            self._send("secrets", secrets)
            self._send("refused", str(error), error.choices)
            return None

    def _read_thread(self, thread: StoredThread, loaded: LoadedGraph | None, setup: Setup) -> None:
        from graphstep import stored

        graph = loaded.graph if loaded else None
        try:
            trace = stored.read_thread(
                thread.database, thread.thread_id, graph=graph, checkpoint_id=thread.checkpoint_id
            )
            if setup.save_to:
                trace.save(setup.save_to)
        except stored.StoreError as error:
            raise Refused(str(error)) from None
        except OSError as error:
            raise Refused(f"Cannot write {setup.save_to}: {error.strerror}.") from None
        TraceWriter(Outlet(self._send), redact=False).finish(trace)
        self._send("rest", "finished", None, [])

    def _stop(self) -> NoReturn:
        """A node may never return, so the trace is closed from this thread and the process just ends."""
        try:
            frames = _running_frames()
            if self._session and self._session.under_way:
                self._session.publisher.cut_short()
            self._send("stopped", frames)
        finally:
            exit_now(0)


def _settle_in(environment: dict[str, str], folder: str) -> None:
    """A spare worker was started earlier, when the client's own may have been different."""
    os.environ.clear()
    os.environ.update(environment)
    try:
        os.chdir(folder)
    except OSError as error:
        raise Refused(f"The folder {folder} cannot be opened: {error.strerror}.") from None


def _silence() -> None:
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)


def _flush_open_files() -> None:
    """The worker skips Python's slow shutdown, which would have written out what nodes logged."""
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                each.flush()


def _no_keyboard(_prompt: object = "") -> NoReturn:
    raise EOFError(
        "input() has no keyboard here. Ask with interrupt(), or record the script with `graphstep run`."
    )


def _running_frames() -> list[Frame]:
    """The user's frames in the newest thread that is running their code, outermost first."""
    for top in sys._current_frames().values():
        frames = [
            Frame(Location(each.filename, each.lineno or 0), each.name, each.line or "")
            for each in traceback.extract_stack(top)
            if is_user_file(each.filename)
        ]
        if frames:
            return frames
    return []
