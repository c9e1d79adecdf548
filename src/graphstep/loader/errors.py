"""The error that every failed load ends in."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from graphstep.documents import DocumentError
from graphstep.spelling import near_miss

USE_RUN = "To run the whole script and record its graphs, use `graphstep run`."


class LoadError(Exception):
    """A target could not be opened. Its text is the whole message for the user.

    `choices` holds full targets to choose from, when there are several graphs and none was named.
    """

    def __init__(self, message: str, choices: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.choices = list(choices)
        self.environment = dict(os.environ)  # with the project's variables, which the message may quote


@contextmanager
def as_load_error() -> Iterator[None]:
    """A document that cannot be read stops the load, with the same message."""
    try:
        yield
    except DocumentError as error:
        raise LoadError(str(error)) from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the closest known spelling; or nothing."""
    close = near_miss(word, known, cutoff=0.6)
    return f' Did you mean "{close}"?' if close else ""


def ask_to_choose(problem: str, choices: list[str]) -> LoadError:
    listing = "".join(f"\n  {choice}" for choice in choices)
    return LoadError(f"{problem} Choose one of:{listing}" if choices else problem, choices)
