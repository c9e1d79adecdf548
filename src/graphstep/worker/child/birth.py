"""A worker's start and end. Nothing heavy is imported before the keeper has forked."""

import faulthandler
import gc
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from graphstep.worker.process import GRACE_SECONDS
from graphstep.worker.wire import Sender

exit_now = os._exit

# What a graph's file, or a run of it, is likely to import.
_COMMON_MODULES = (
    "graphstep.worker.child.server",
    "graphstep.worker.child.forks",
    "graphstep.worker.child.edits",
    "graphstep.worker.child.schemas",
    "graphstep.rules",
    "langchain_core.language_models.chat_models",
    "langchain_core.tracers.context",
    "langchain_core.tracers.stdout",
    "langchain_core.tracers.langchain",
    "langgraph.func",
    "langgraph.prebuilt",
    "typeguard",
)


def work(commands: int, events: int) -> NoReturn:
    """Serve one job. The pipes move out of reach of the user's prints and `input()`."""
    orders, reports = os.fdopen(os.dup(commands), "rb"), os.fdopen(os.dup(events), "wb")
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable(reports, all_threads=False)
    worker = os.getpid()

    def exit_with_stack(status: int) -> NoReturn:
        if os.getpid() == worker:
            faulthandler.dump_traceback(reports, all_threads=False)
        exit_now(status)

    os._exit = exit_with_stack
    status = 1
    try:
        gc.disable()  # imports make no garbage worth the search
        from graphstep.worker.child.server import Server

        gc.freeze()
        gc.enable()
        Server(orders, Sender(reports)).serve()
        status = 0
    except BaseException as error:
        Sender(reports)("broke", f"graphstep's worker failed: {type(error).__name__}: {error}")
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        with suppress(Exception):
            sys.stderr.flush()
        exit_now(status)


if sys.platform != "win32":

    def keep(commands: int, events: int, lifeline: int) -> NoReturn:
        """Fork the worker and watch it. Free of its GIL, this can kill it even when it spins in C."""
        worker = os.fork()
        if worker == 0:
            os.setpgid(0, 0)
            os.close(lifeline)
            work(commands, events)
        os.close(commands)

        def kill() -> None:
            with suppress(OSError):
                os.killpg(worker, signal.SIGKILL)

        def outlive_client() -> None:
            os.read(lifeline, 1)
            time.sleep(GRACE_SECONDS)
            kill()

        threading.Thread(target=outlive_client, daemon=True).start()
        _, status = os.waitpid(worker, 0)
        kill()  # whatever the user's code started
        Sender(os.fdopen(events, "wb"))("exited", os.waitstatus_to_exitcode(status))
        exit_now(0)

    def serve_as_template() -> NoReturn:
        import socket

        gc.disable()
        for module in _COMMON_MODULES:
            with suppress(Exception):  # a worker that needs it will say what is wrong
                import_module(module)
        gc.freeze()
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        client = socket.socket(fileno=0)
        while pipes := socket.recv_fds(client, 1, 3)[1]:
            if os.fork() == 0:
                client.detach()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                for pipe in pipes:
                    os.set_inheritable(pipe, False)
                keep(*pipes)
            for pipe in pipes:
                os.close(pipe)
        exit_now(0)
