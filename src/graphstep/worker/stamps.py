"""Tell whether a file has changed."""

from pathlib import Path


def stamp_of(path: str) -> tuple[int, int] | None:
    try:
        status = Path(path).stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
