"""This folder's code as single texts, joined to the player's in the way that `view/assets.py` joins that."""

import re
from functools import cache
from pathlib import Path

from graphstep.view import assets

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(r"^import \{[^}]*\} from .*\n", re.MULTILINE)


def _text(*names: str) -> str:
    return _IMPORT.sub("", "\n".join((_FOLDER / name).read_text(encoding="utf-8") for name in names))


@cache
def stage_assets() -> tuple[str, str]:
    """The script and the styles."""
    return assets.script() + _text("picture.js", "stage.js"), assets.styles() + _text("stage.css")


@cache
def editor_assets() -> tuple[str, str]:
    return assets.script("dom.js") + _text("editor.js"), _text("editor.css")
