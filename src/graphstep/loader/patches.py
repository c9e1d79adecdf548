"""Replace functions and methods for as long as a file loads."""

import functools
import inspect
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from graphstep.loader.session import Session


class Patches(ExitStack):
    """Leaving it undoes them. A patch that the user's module kept a reference to steps aside."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._patched: set[tuple[object, str]] = set()

    def before(self, owner: object, name: str, check: Callable[..., object]) -> None:
        def checked(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            check(*args, **kwargs)
            return original(*args, **kwargs)

        self.around(owner, name, checked)

    def around(self, owner: object, name: str, replacement: Callable[..., Any]) -> None:
        """`replacement` is given the original, and then the call's arguments."""
        if (owner, name) in self._patched:
            return
        declared = inspect.getattr_static(owner, name, None)
        if not inspect.isroutine(declared) or isinstance(declared, staticmethod | classmethod):
            return
        self._patched.add((owner, name))
        original, session = getattr(owner, name), self._session

        def patch(*args: Any, **kwargs: Any) -> Any:
            return replacement(original, *args, **kwargs) if session.loading else original(*args, **kwargs)

        async def async_patch(*args: Any, **kwargs: Any) -> Any:
            return await patch(*args, **kwargs)

        if name in vars(owner):
            self.callback(setattr, owner, name, original)
        else:
            self.callback(delattr, owner, name)
        wrapper = async_patch if inspect.iscoroutinefunction(original) else patch
        if inspect.isbuiltin(original):  # if a class keeps it as an attribute, it must not turn into a method
            wrapper = functools.partial(patch)
        setattr(owner, name, functools.update_wrapper(wrapper, original))
