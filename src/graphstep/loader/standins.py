"""Objects that loading puts in the place of the user's own."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from graphstep.loader.session import Caution, Scope, Session, Skipped


class NoDisplay:
    """Stands in for IPython's display functions, and shows nothing."""

    def __call__(self, *_: object, **__: object) -> None:
        return None

    def __getattr__(self, name: str) -> "NoDisplay":
        if name.startswith("_"):
            raise AttributeError(name)
        return self


@dataclass
class Held:
    """A context manager that stays open for our run, if the run that it was opened for is skipped."""

    manager: Any
    scope: Scope
    session: Session

    def __enter__(self) -> Any:
        return self.manager.__enter__()

    async def __aenter__(self) -> Any:
        return await self.manager.__aenter__()

    def __exit__(self, *details: Any) -> Any:
        if self.scope.caution < Caution.RUN:
            return self.manager.__exit__(*details)
        self.session.resources.callback(self._close, lambda: self.manager.__exit__(None, None, None))
        return False

    async def __aexit__(self, *details: Any) -> Any:
        if self.scope.caution < Caution.RUN:
            return await self.manager.__aexit__(*details)
        run = self.session.runner.run
        self.session.resources.callback(self._close, lambda: run(self.manager.__aexit__(None, None, None)))
        return False

    @staticmethod
    def _close(close: Any) -> None:
        with suppress(Exception):  # Some refuse to be closed by another task than the one that opened them.
            close()


class Missing:
    """Takes the place of a global whose statement was skipped, so that using it says why it has no value."""

    def __init__(self, session: Session, name: str, cause: Skipped) -> None:
        self._origin = (session, name, cause)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        session, name, cause = self._origin
        if session.loading:
            session.unwinding = cause
            raise cause
        raise NameError(f"{name} has no value: loading skipped {cause}")

    def __getattr__(self, attribute: str) -> NoReturn:
        # LangGraph probes a node's globals for subgraphs as it compiles, and expects this error at most.
        _, name, cause = self._origin
        raise AttributeError(f"{name} has no value: loading skipped {cause}")

    __call__ = __getitem__ = __iter__ = __bool__ = __str__ = __format__ = __len__ = __contains__ = _refuse
    __add__ = __radd__ = __mul__ = __rmul__ = __sub__ = __rsub__ = __lt__ = __gt__ = __eq__ = _refuse
    __hash__ = object.__hash__


class WatchedStream:
    """A standard stream that, while loading, refuses to be read and remembers the last things written."""

    def __init__(self, stream: Any, session: Session) -> None:
        self._stream, self._session = stream, session

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        if name not in ("read", "readline", "readlines", "__iter__"):
            return found

        def read(*args: Any) -> Any:  # refused only when called: `compile()` looks up what a node mentions
            if self._session.loading:
                self._session.skip("waits for input", Caution.RUN)
            return found(*args)

        return read

    def __iter__(self) -> Any:
        return self.__getattr__("__iter__")()

    def write(self, text: str) -> Any:
        if self._session.loading:
            self._session.printed.append(str(text))
        return self._stream.write(text)
