"""Stop whatever would spend money, time or data while a file loads."""

import argparse
import asyncio
import atexit
import builtins
import functools
import getpass
import io
import os
import re
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

from langgraph.pregel import Pregel

from graphstep.loader.patches import Patches
from graphstep.loader.session import Caution, Session
from graphstep.loader.standins import WatchedStream
from graphstep.loader.syntax import BATCH_METHODS, RUN_METHODS

_MODEL_METHODS = (*RUN_METHODS, *BATCH_METHODS, "generate", "agenerate")
# Guarded once the user's code has imported them: importing them ourselves would be slow.
_MODELS = {
    ("langchain_core.language_models.chat_models", "BaseChatModel"): _MODEL_METHODS,
    ("langchain_core.language_models.llms", "BaseLLM"): _MODEL_METHODS,
    **{
        (f"{sdk}._base_client", client): ("request",)
        for sdk in ("openai", "anthropic", "groq")
        for client in ("SyncAPIClient", "AsyncAPIClient")
    },
}
_DIAGRAMS = {("langchain_core.runnables.graph", "Graph"): ("draw_mermaid_png", "draw_png")}
_INSTALLS = re.compile(r"\b(pip3?|uv|conda|mamba|poetry|apt|apt-get|brew|npm)\b.*\b(install|add|sync)\b")


class Guards(Patches):
    """Installs the guards when entered, and lifts them when left."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._thread = threading.current_thread()
        self._unimported = _MODELS | _DIAGRAMS

    def __enter__(self) -> "Guards":
        session = self._session
        self.callback(self._settle_files)
        self.callback(setattr, session, "loading", False)
        self.before(Pregel, "__init__", lambda graph, *_, **__: session.graphs.append(graph))
        for method in RUN_METHODS:
            self.before(Pregel, method, self._skip_run)
        for method in BATCH_METHODS:
            self.before(Pregel, method, self._skip_batch)
        for method in ("update_state", "aupdate_state", "bulk_update_state", "abulk_update_state"):
            self._refuse(Pregel, method, "edits a stored thread", Caution.RUN)
        self._refuse(builtins, "input", "waits for input", Caution.RUN)
        self._refuse(getpass, "getpass", "asks for a secret", Caution.ASIDE)
        self.before(os, "system", lambda command: self._check_command(command, is_shell=True))
        self.before(subprocess.Popen, "__init__", self._check_process)
        self.around(asyncio, "run", self._run_on_our_loop)
        self.around(atexit, "register", self._register_exit_handler)
        self.around(argparse.ArgumentParser, "parse_known_args", self._parse_without_requirements)
        self.around(builtins, "open", self._open)
        self.around(io, "open", self._open)
        for name in ("stdin", "stdout", "stderr"):
            self._watch_stream(name)
        self.cover_imported()
        return self

    def cover_imported(self) -> None:
        """Guard the model and diagram classes that have been imported since the last call."""
        for (module, name), methods in list(self._unimported.items()):
            if owner := getattr(sys.modules.get(module), name, None):
                del self._unimported[module, name]
                for method in methods:
                    if (module, name) in _DIAGRAMS:
                        self._refuse(owner, method, "draws a diagram", Caution.ASIDE)
                    else:
                        self.before(owner, method, self._check_model)

    def cover(self, receiver: object) -> None:
        """Guard something else that the file invokes: a chain, a tool, a model class of its own."""
        kind = type(receiver)
        if isinstance(receiver, Pregel | type) or kind.__module__.startswith("langchain_core.prompts"):
            return
        has_run_methods = [method for method in RUN_METHODS | BATCH_METHODS if hasattr(kind, method)]
        if not any(isinstance(each, Pregel) for each in getattr(receiver, "__dict__", {}).values()):
            for method in has_run_methods:
                self.before(kind, method, self._check_model)

    def _skip_run(self, graph: object, *args: Any, **kwargs: Any) -> None:
        self._session.run_graphs.append(graph)
        self._session.note_call(graph, *args, **kwargs)
        self._session.skip("runs a graph", Caution.RUN)

    def _skip_batch(self, graph: object, inputs: Any, *_: Any, **__: Any) -> None:
        self._skip_run(graph, next(iter(inputs), None))

    def _run_on_our_loop(self, original: Callable[..., Any], main: Any, **options: Any) -> Any:
        is_ours = threading.current_thread() is self._thread
        return self._session.runner.run(main) if is_ours else original(main, **options)

    def _register_exit_handler(
        self, register: Callable[..., Any], handler: Any, /, *args: Any, **kwargs: Any
    ) -> Any:
        """The user's handler may save results, so it is dropped if any were skipped."""
        if not self._is_called_by_user():
            return register(handler, *args, **kwargs)
        register(lambda: self._session.caution >= Caution.REPLY or handler(*args, **kwargs))
        return handler

    def _settle_files(self) -> None:
        files = self._session.open_files
        self._session.resources.callback(files.forget)
        if self._session.caution >= Caution.REPLY:
            self._session.resources.enter_context(files.put_back_afterwards())

    def _check_model(self, *_: Any, **__: Any) -> None:
        if not self._session.feeds_a_graph:
            self._session.skip("calls a model or a tool", Caution.REPLY)

    def _check_process(self, _: object, args: Any, *__: Any, **options: Any) -> None:
        self._check_command(args, is_shell=options.get("shell", False))

    def _check_command(self, command: object, is_shell: bool) -> None:
        if _INSTALLS.search(str(command)):
            self._session.skip("installs packages", Caution.ASIDE)
        is_idle = not self._session.feeds_a_graph and (is_shell or not self._session.running[-1].needed)
        if is_idle and self._is_called_by_user():
            self._session.skip("runs a shell command", Caution.ASIDE)

    def _is_called_by_user(self) -> bool:
        """Whether the nearest caller outside the standard library is the user's code, not a library's."""
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename not in self._session.sources:
            module = frame.f_globals.get("__name__", "")
            is_ours = module.startswith("graphstep.loader.")
            if not is_ours and module.partition(".")[0] not in sys.stdlib_module_names:
                return False
            frame = frame.f_back
        return frame is not None

    def _open(
        self, original: Callable[..., Any], file: Any, mode: str = "r", *args: Any, **kwargs: Any
    ) -> Any:
        open_it = functools.partial(original, file, mode, *args, **kwargs)
        session = self._session
        if "w" not in mode or isinstance(file, int) or sys._getframe(2).f_globals.get("__name__") == "shutil":
            return open_it()
        path = Path(os.fsdecode(file)).absolute()
        is_doubtful = session.caution >= Caution.REPLY and not session.feeds_a_graph and path.is_file()
        if session.unwinding or is_doubtful:
            session.skip(f"overwrites {path.name}", Caution.ASIDE)
        return session.open_files.track(path, open_it)

    def _parse_without_requirements(
        self, original: Callable[..., Any], parser: Any, *args: Any, **kwargs: Any
    ) -> Any:
        if not (args and args[0]):
            for requirement in (*parser._actions, *parser._mutually_exclusive_groups):
                if requirement.required and getattr(requirement, "nargs", None) != "*":
                    requirement.required = False
                    self._session.lacks_arguments = True
        return original(parser, *args, **kwargs)

    def _watch_stream(self, name: str) -> None:
        original = getattr(sys, name)
        watched = WatchedStream(original, self._session)
        setattr(sys, name, watched)
        self.callback(lambda: setattr(sys, name, original) if getattr(sys, name) is watched else None)

    def _refuse(self, owner: object, name: str, reason: str, caution: Caution) -> None:
        self.before(owner, name, lambda *_, **__: self._session.skip(reason, caution))
