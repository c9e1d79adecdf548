"""Copy a long list or dict whose items have one shape, such as documents or search results, column by column.

Python then handles each different value once, and C does the rest. An uneven column goes back to the walk.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from operator import countOf
from typing import TYPE_CHECKING, Any

from graphstep.recorder.snapshot import PLAIN, WORTH_LOOKING_UP
from graphstep.trace.values import SCALARS, ValueId

if TYPE_CHECKING:
    from graphstep.recorder.walk import Walk

_LEVELS = 4  # below them the walk takes over, and finds any cycle


def copy_many(walk: "Walk", items: list[Any], width: int, depth: int) -> tuple[ValueId, ...]:
    """`width` is 2 for a dict's keys and values by turns."""
    first = walk.visit_all(items[:width], depth)  # if the items are linked, this finds the others
    columns = [_copy_column(walk, items[width + side :: width], depth, 0) for side in range(width)]
    return (*first, *(columns[0] if width == 1 else chain.from_iterable(zip(*columns, strict=True))))


def _copy_column(walk: "Walk", cells: Sequence[Any], depth: int, level: int) -> Iterable[ValueId]:
    kind, values = type(cells[0]), walk.values
    if countOf(map(type, cells), kind) == len(cells):
        if kind is int or kind is float:
            return values.add_numbers(cells)
        if kind in SCALARS:
            return _each_once(values.add_scalar, cells)
        if kind in PLAIN and level < _LEVELS and (columns := _columns_of(walk, cells)):
            walk.containers += cells
            ids = [_copy_column(walk, column, depth + 1, level + 1) for column in columns]
            return _each_once(
                partial(values.add_container, PLAIN[kind], PLAIN[kind]), list(zip(*ids, strict=True))
            )
    return walk.visit_all(cells, depth)


def _columns_of(walk: "Walk", rows: Sequence[Any]) -> list[list[Any]]:
    """Empty unless the rows are short, of one length and new to the walk. A dict's keys are columns too."""
    width = len(rows[0])
    if width >= WORTH_LOOKING_UP or countOf(map(len, rows), width) < len(rows):
        return []
    if not walk.seen.keys().isdisjoint(map(id, rows)):
        return []
    sides = [list(chain.from_iterable(rows))]
    if type(rows[0]) is dict:
        sides.append(list(chain.from_iterable(map(dict.values, rows))))
    if any(len(side) != width * len(rows) for side in sides):  # another thread has just changed one
        return []
    return [side[start::width] for start in range(width) for side in sides]


def _each_once(add: Callable[[Any], ValueId], cells: Sequence[Any]) -> Iterable[ValueId]:
    different = dict.fromkeys(cells)
    ids = list(map(add, different))
    return ids if len(ids) == len(cells) else map(dict(zip(different, ids, strict=True)).__getitem__, cells)
