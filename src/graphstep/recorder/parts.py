"""Find the long lists and dicts in a small record, such as a plan's steps or a session's messages.

Each gets a snapshot of its own, so that the next version of the record pays only for what changed in it.
"""

from typing import TYPE_CHECKING, Any

from graphstep.trace.values import SCALARS

if TYPE_CHECKING:
    from graphstep.recorder.encoder import Encoder

_LONG = 32
_DEEPEST = 3
_MOST_PARTS = 16  # each costs a call at every check


def long_parts(record: Any, encoder: "Encoder", depth: int = 1) -> list[Any]:
    if type(record) is dict:
        fields = list(record.values()) if len(record) < _LONG else []
    elif (shape := encoder.classify(type(record))[0]).kind in ("object", "instance"):
        fields = [field for _, field in shape.parts(record)]
    else:
        return []
    found = []
    for field in fields:
        if (kind := type(field)) in (list, dict) and len(field) >= _LONG:
            found.append(field)
        elif kind not in SCALARS and kind is not list and depth < _DEEPEST:
            found += long_parts(field, encoder, depth + 1)
    return found if len(found) <= _MOST_PARTS else []
