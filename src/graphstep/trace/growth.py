"""A long text told by what it adds to an earlier one, as a log or a draft does at each step."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from graphstep.trace.values import Entry

LONG_TEXT = 1_000  # characters; a shorter one is stored whole
_TEXTS_KEPT = 16


class Growth(NamedTuple):
    base: int
    added: str


class LongTexts:
    """Finds a table's long texts by their opening and length, because hashing one costs all of its length."""

    def __init__(self, entries: "list[Entry]") -> None:
        self._entries = entries
        self._first: dict[tuple[int, int], int] = {}  # by opening and length
        self._latest: dict[int, int] = {}  # by opening
        self._spelled: dict[int, str] = {}

    def add(self, text: str, add_whole: Callable[[str], int]) -> int:
        opening = hash(text[:LONG_TEXT])
        if (first := self._first.get((opening, len(text)))) is not None:
            return first if self.text(first) == text else add_whole(text)
        base = self._latest.get(opening)
        if base is not None and text.startswith(start := self.text(base)):
            self._entries.append(("scalar", "str", Growth(base, text[len(start) :]), ()))
            self._remember(found := len(self._entries) - 1, text)
        else:
            found = add_whole(text)
        self._first[opening, len(text)] = self._latest[opening] = found
        return found

    def text(self, value: int) -> str:
        pieces, link = [], value
        while type(head := self._spelled.get(link) or self._entries[link][2]) is Growth:
            pieces.append(head.added)
            link = head.base
        text = "".join([head, *reversed(pieces)])
        if pieces:
            self._remember(value, text)
        return text

    def grown_since(self, start: int) -> Iterator[str]:
        """The texts that grew from this id on, less those that are the beginning of another."""
        heads = enumerate((entry[2] for entry in self._entries[start:]), start)
        bases = {value: head.base for value, head in heads if type(head) is Growth}
        return map(self.text, bases.keys() - bases.values())

    def _remember(self, value: int, text: str) -> None:
        if len(self._spelled) >= _TEXTS_KEPT:
            self._spelled = {}
        self._spelled[value] = text
