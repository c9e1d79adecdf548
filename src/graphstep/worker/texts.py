"""Give code that is in no file a private file to be loaded from."""

import shutil
import weakref
from pathlib import Path, PureWindowsPath

from graphstep.worker.messages import Refused, SourceText

_MOST_CHARACTERS = 20_000_000


class TextFile:
    """The file lasts as long as this object."""

    def __init__(self, source: SourceText) -> None:
        import tempfile

        name = PureWindowsPath(source.name).name  # which splits at either kind of slash
        if Path(name).suffix.lower() not in (".py", ".ipynb"):
            raise Refused(f"{name or 'The file'} is neither a .py file nor a notebook.")
        if len(source.text) > _MOST_CHARACTERS:
            raise Refused(f"{name} is larger than the limit of {_MOST_CHARACTERS // 1_000_000} MB.")
        self.folder = Path(tempfile.mkdtemp(prefix="graphstep-")).resolve()
        weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
        self._name, self._graph = name, source.graph
        try:
            (self.folder / name).write_bytes(source.text.encode(errors="replace"))
        except (OSError, ValueError) as error:
            raise Refused(f"{name[:80]!r} cannot be a file's name: {error}.") from None

    def target(self, working_folder: Path | None) -> str:
        path = self.folder / self._name if working_folder else self._name
        return f"{path}:{self._graph.rpartition(':')[2]}" if self._graph else str(path)
