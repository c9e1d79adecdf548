"""The app beside `graphstep run`, out of reach of the script's Ctrl-C. It ends when its input closes."""

import os
import shutil
import sys
import threading
from pathlib import Path

from graphstep.cli.app import serve


def _end_with_parent(lifeline: int, folder: str) -> None:
    os.read(lifeline, 1)
    shutil.rmtree(folder, ignore_errors=True)  # the parent may have been killed
    os._exit(0)


if __name__ == "__main__":
    folder, port, open_browser = sys.argv[1:]
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, a pending read of it would block imports
    threading.Thread(target=_end_with_parent, args=[lifeline, folder], daemon=True).start()
    serve(traces_folder=Path(folder), port=int(port) if port else None, open_browser=bool(open_browser))
