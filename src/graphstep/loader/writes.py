"""Undo `open(path, "w")` when the results that were meant for the file are skipped."""

import os
import shutil
import tempfile
from collections.abc import Callable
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
        files, self._files = self._files, []
        for file, path, copy in reversed(files):
            if file.closed:
                continue
            nowhere = os.open(os.devnull, os.O_RDWR)
            os.dup2(nowhere, file.fileno())
            os.close(nowhere)
            if copy:
                shutil.copy2(copy, path)
            else:
                path.unlink(missing_ok=True)

    def forget(self) -> None:
        self._files.clear()
        if self._copies:
            shutil.rmtree(self._copies, ignore_errors=True)
