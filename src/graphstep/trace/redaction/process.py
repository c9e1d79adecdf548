"""Secrets that only the recording process can know: its environment's, and what a SecretStr holds."""

import os
from collections.abc import Iterable
from contextlib import suppress
from time import monotonic

from graphstep.trace.redaction.names import confirms, is_stand_in, suspicion_of
from graphstep.trace.redaction.patterns import secrets_in
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId, Values

STARS = "**********"  # how Pydantic shows a secret
_SHORTEST_VARIABLE = 6  # shorter values are switches, such as "1" and "false"
_RESCAN_SECONDS = 0.25


def as_text(value: str | bytes) -> str:
    return value if isinstance(value, str) else value.decode(errors="surrogateescape")


def wrapped_secret(values: Values, value: ValueId) -> str | None:
    """The text in a SecretStr or its like, read without running any of its code."""
    with suppress(KeyError, AttributeError):
        held = object.__getattribute__(values.originals[value], "__dict__")["_secret_value"]
        if isinstance(held, str | bytes | int):
            return str(held) if isinstance(held, int) else as_text(held)
    return None


def secrets_among(variables: Iterable[tuple[str, str]]) -> set[str]:
    found: set[str] = set()
    for name, text in variables:
        found.update(secrets_in(text))
        if (suspicion := suspicion_of(name)) and confirms(suspicion, text):
            found.add(text.strip())
    return {secret for secret in found if len(secret) >= _SHORTEST_VARIABLE}


class ProcessSecrets:
    def __init__(self) -> None:
        self._reported: set[str] = set()
        self._variables: dict[str, str] = {}
        self._scanned = float("-inf")
        self._values = self._declared = 0

    def new(self, trace: Trace, *, thorough: bool) -> set[str]:
        """Those not reported before. Reading the environment at every quick step would slow the run."""
        found = set()
        if (
            thorough
            or len(os.environ) != len(self._variables)
            or monotonic() - self._scanned > _RESCAN_SECONDS
        ):
            found = self._from_environment()
        if len(trace.secrets) != self._declared:
            self._declared = len(trace.secrets)
            found |= trace.secrets
        entries = trace.values.entries[self._values :]
        for value, entry in enumerate(entries, self._values):
            if entry[0] == "opaque" and (secret := wrapped_secret(trace.values, value)):
                found.add(secret)
        self._values += len(entries)
        found = {secret for secret in found - self._reported if not is_stand_in(secret)}
        self._reported |= found
        return found

    def _from_environment(self) -> set[str]:
        variables = dict(os.environ)
        found = secrets_among(variables.items() - self._variables.items())
        self._variables, self._scanned = variables, monotonic()
        return found
