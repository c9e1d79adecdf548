"""The player's code as single texts, for pages that cannot load files."""

import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

_FOLDER = Path(__file__).with_name("player")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)


@cache
def script(entry: str = "player.js") -> str:
    """A module and all that it imports, as one module. They share a scope, so top-level names are unique."""
    texts: dict[str, str] = {}
    names = [entry]
    for name in names:
        if name not in texts:
            texts[name] = (_FOLDER / name).read_text(encoding="utf-8")
            names += _IMPORT.findall(texts[name])
    order = TopologicalSorter({name: _IMPORT.findall(text) for name, text in texts.items()}).static_order()
    return "\n".join(_IMPORT.sub("", texts[name]) for name in order)


@cache
def styles() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.css")))
