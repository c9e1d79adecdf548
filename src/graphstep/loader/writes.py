"""Undo `open(path, "w")` when the results that were meant for the file are skipped."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any


class OpenFiles:
    """The files that were opened for writing while loading, each with a copy of what it held."""

    def __init__(self) -> None:
        self._files: list[tuple[IO[Any], Path, Path | None]] = []
        self._copies: Path | None = None

    def track(self, path: Path, open_it: Callable[[], IO[Any]]) -> IO[Any]:
        copy = None
        if path.is_file():
            self._copies = self._copies or Path(tempfile.mkdtemp(prefix="graphstep-"))
            copy = Path(tempfile.mkdtemp(dir=self._copies)) / path.name
            shutil.copy2(path, copy)
        elif path.exists():  # A device or a pipe.
            return open_it()
        file = open_it()
        self._files.append((file, path, copy))
        return file

    def put_back(self) -> None:
        """Restore the files that are still open, and send what is yet to be written to them nowhere."""
        still_open = [each for each in self._files if not each[0].closed]
        self._files = [each for each in self._files if each[0].closed]
        for file, path, copy in reversed(still_open):
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.dup2(nowhere, file.fileno())
            os.close(nowhere)
            if copy:
                shutil.copy2(copy, path)
            else:
                path.unlink(missing_ok=True)

    @contextmanager
    def put_back_afterwards(self) -> Iterator[None]:
        """Restore the other files after the block, unless they changed again.

        Each may be a results file that was reset, or data that the graph is about to read.
        """
        copies = {path: copy for _, path, copy in reversed(self._files)}
        stamps = {path: path.stat().st_mtime_ns for path in copies if path.is_file()}
        try:
            yield
        finally:
            for path, stamp in stamps.items():
                if (copy := copies[path]) and path.is_file() and path.stat().st_mtime_ns == stamp:
                    shutil.copy2(copy, path)

    def forget(self) -> None:
        self._files.clear()
        if self._copies:
            shutil.rmtree(self._copies, ignore_errors=True)
