"""How a value in the source relates to the state."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import TypeAlias


class Link(Enum):
    SAME = auto()  # the object itself
    COPY = auto()  # a shallow copy, slice or concatenation, whose items are still the state's
    DEEP = auto()  # a deep copy
    INNER = auto()  # an object inside it
    BOXED = auto()  # a new container that holds objects from inside it
    DERIVED = auto()  # computed from it


Origins: TypeAlias = frozenset[tuple[Link, str | None]]
"""Each link is to a key, or (None) to the whole state."""

NOTHING: Origins = frozenset()
STATE: Origins = frozenset({(Link.SAME, None)})
ANY_KEY = "*"


def union(parts: Iterable[Origins]) -> Origins:
    return NOTHING.union(*parts)


def state_links(origins: Origins) -> set[Link]:
    return {link for link, key in origins if key is None}


def keyed(origins: Origins) -> Origins:
    return frozenset(origin for origin in origins if origin[1] is not None)


def aliased_keys(origins: Origins) -> list[str]:
    """The keys that change when this value is changed in place."""
    return sorted(key for link, key in origins if key is not None and link in (Link.SAME, Link.INNER))


def holds_whole(origins: Origins, key: str) -> bool:
    return any(name == key and link in (Link.SAME, Link.COPY, Link.DEEP) for link, name in origins)


def element_of(origins: Origins) -> Origins:
    apart = (Link.DEEP, Link.DERIVED)
    return frozenset((Link.DERIVED if link in apart else Link.INNER, key) for link, key in keyed(origins))


def copy_of(origins: Origins) -> Origins:
    copies = {Link.SAME: Link.COPY, Link.INNER: Link.BOXED}
    return frozenset((copies.get(link, link), key) for link, key in origins)


def deep_copy_of(origins: Origins) -> Origins:
    whole = (Link.SAME, Link.COPY, Link.DEEP)
    return frozenset((Link.DEEP if link in whole else Link.DERIVED, key) for link, key in origins)


def box_of(origins: Origins) -> Origins:
    apart = (Link.DEEP, Link.DERIVED)
    return frozenset((Link.DERIVED if link in apart else Link.BOXED, key) for link, key in keyed(origins))


def derived_from(origins: Origins) -> Origins:
    return frozenset((Link.DERIVED, key) for _, key in keyed(origins))
