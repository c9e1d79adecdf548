"""The line with which `graphstep run --save` ends."""

import os
import shlex
import sys
from contextlib import suppress
from itertools import chain

from graphstep.report import tally
from graphstep.rules import judge
from graphstep.rules.wording import counted
from graphstep.trace.finding import Severity
from graphstep.trace.trace import Trace


class Summary:
    """It judges each run as it ends, so that no trace is kept and the script's exit is not held up."""

    def __init__(self, folder: str) -> None:
        self._folder, self._process = folder, os.getpid()
        self._runs: list[list[Severity]] = []

    def add(self, trace: Trace) -> None:
        judge(trace)
        self._runs.append([finding.severity for finding in trace.findings])

    def say(self) -> None:
        if self._process == os.getpid() and sys.__stderr__:  # not in a fork of the script
            with suppress(Exception):  # the script may have closed or replaced either stream
                sys.stdout.flush()
            with suppress(OSError, ValueError):
                print(f"graphstep: {self._text()}", file=sys.__stderr__)

    def _text(self) -> str:
        if not self._runs:
            return f"no finished run was saved in {self._folder}."
        saved = f"saved {counted(len(self._runs), 'trace')} in {self._folder}"
        if found := tally(chain(*self._runs)):
            return f"{saved}, with {found}. For details: graphstep check {shlex.quote(self._folder)}"
        return f"{saved}, with no findings."
