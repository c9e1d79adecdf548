"""Make live objects again from another worker's trace, with the classes of the code as it is now."""

import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from functools import partial
from importlib import import_module
from typing import Any

from graphstep.recorder.shapes import own_dict, qualified_name, shape_of
from graphstep.trace.restore import Described, to_python
from graphstep.trace.splice import Splice
from graphstep.trace.values import CONTAINERS, ValueId, Values
from graphstep.worker.messages import Refused

_NEED_ORIGINALS = ("atom", "opaque", "instance")


def copy_values(source: Values, target: Values) -> None:
    """Fill an empty table under the same ids, such that equal values added later find them."""
    for index, entry in enumerate(source.entries):
        kind, type_name, head, items = entry
        if kind == "scalar":
            target.add_scalar(source.scalar(index))
        elif type(head) is Splice:
            target.splice(head, items)
        elif kind in CONTAINERS and head is not None:
            target.extend(head, items)
        elif kind in CONTAINERS:
            target.add_container(kind, type_name, items)
        else:
            target.add(entry)
        if len(target.entries) == index:  # two objects that are described alike
            target.append(entry)


def parts_of(values: Values, roots: Iterable[ValueId | None]) -> list[ValueId]:
    """These values and all inside them, each after its own parts."""
    found: set[ValueId] = set()
    waiting = [root for root in roots if root is not None]
    while waiting:
        if (value := waiting.pop()) not in found:
            found.add(value)
            waiting += values.items(value)
    return sorted(found)


def pickled_originals(values: Values, roots: Iterable[ValueId | None]) -> dict[ValueId, bytes]:
    """The objects that the table only describes, as far as they can leave this process."""
    pickled = {}
    for value in parts_of(values, roots):
        with suppress(Exception):
            pickled[value] = pickle.dumps(values.originals[value])
    return pickled


class Rebuilder:
    def __init__(self, values: Values, pickled: dict[ValueId, bytes], gaps: list[str]) -> None:
        self._values, self._pickled, self._gaps = values, pickled, gaps
        self._classes: dict[str, Any] = {}

    def rebuild(self, value: ValueId, subject: str) -> Any:
        """Raises `Refused`, naming `subject`, unless every part of it comes back."""
        if missing := self.prepare([value]):
            raise Refused(f"{subject} cannot be restored, because it holds {missing[0]}.")
        return to_python(self._values, value)

    def prepare(self, roots: Iterable[ValueId | None]) -> list[str]:
        """Ready the table to give real objects, and say which it cannot."""
        values, missing = self._values, []
        for part in parts_of(values, roots):
            kind, type_name, _, _ = values.entries[part]
            if kind in _NEED_ORIGINALS:
                if not self._restore_original(part):
                    missing.append(f"a live {values.type_name(part)}, which cannot be copied to a new run")
            elif "." in type_name and type_name not in values.builders:
                if (found := self._class(type_name)) is None:
                    missing.append(f"a {values.type_name(part)}, a class that the current code lacks")
                elif build := shape_of(found).build:
                    values.builders[type_name] = partial(build, found)
                elif (gap := f"A {found.__name__} was restored as a plain dict.") not in self._gaps:
                    self._gaps.append(gap)
        return missing

    def _restore_original(self, part: ValueId) -> bool:
        values = self._values
        kind, type_name, text, _ = values.entries[part]
        if part in values.originals:
            return True
        with suppress(Exception):
            original = pickle.loads(self._pickled[part])  # our own worker made these bytes
            # The original is the object as it was last; the table has it as it was then.
            if kind == "instance":
                for name in [name for name in own_dict(original) or () if not name.startswith("_")]:
                    object.__delattr__(original, name)
            for name, item in values.fields(part).items():
                object.__setattr__(original, name, to_python(values, item))
            values.originals[part] = original
            return True
        if kind != "atom":
            return False
        with suppress(Exception):
            if issubclass(found := self._class(type_name), Enum):
                values.originals[part] = found[text.partition(".")[2]]
        return not isinstance(to_python(values, part), Described)

    def _class(self, type_name: str) -> Any:
        name = type_name.partition("#")[0]
        if name not in self._classes:
            module, _, bare = name.rpartition(".")
            found = None
            with suppress(Exception):
                found = getattr(sys.modules.get(module) or import_module(module), bare, None)
            self._classes[name] = found if isinstance(found, type) else _nested_class(name)
        return self._classes[name]


def _nested_class(name: str) -> type | None:
    """A class defined inside a function or another class."""
    waiting: list[type] = [object]
    seen: set[int] = set()
    while waiting:
        subclasses: list[type] = type.__subclasses__(waiting.pop())
        for kind in reversed(subclasses):
            if id(kind) not in seen:
                seen.add(id(kind))
                waiting.append(kind)
                if name.endswith(f".{kind.__name__}") and qualified_name(kind) == name:
                    return kind
    return None
