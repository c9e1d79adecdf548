"""The error that every failed load ends in."""

import difflib
from collections.abc import Iterable

USE_RUN = "To run the whole script and record its graphs, use `graphstep run`."


class LoadError(Exception):
    """A target could not be opened. Its text is the whole message for the user.

    `choices` holds full targets to choose from, when there are several graphs and none was named.
    """

    def __init__(self, message: str, choices: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.choices = list(choices)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the closest known spelling; or nothing."""
    close = difflib.get_close_matches(word, list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


def ask_to_choose(problem: str, choices: list[str]) -> LoadError:
    listing = "".join(f"\n  {choice}" for choice in choices)
    return LoadError(f"{problem} Choose one of:{listing}" if choices else problem, choices)
