"""Replace known secrets in a text with their markers."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

_ANYWHERE = 8  # a shorter secret is hidden only as a whole word
_AS_WORD = 4  # and one shorter than this only as a whole value
_OPENING = 8  # spellings are looked up by this many of their first characters
_VALUE_EDGES = "\"'=:@"
_FRAGMENT = 6  # this much of a secret beside an ellipsis counts as the secret
_LONGEST_FRAGMENT = 200
_LONGEST_ABRIDGED = 10_000
_ELLIPSIS = re.compile(r"…|\.\.\.")

Span = tuple[int, int, str]  # start, end, secret


def spellings(secret: str) -> set[str]:
    """A secret as it is, and as Python, JSON and URLs escape it."""
    escaped = (repr(secret), json.dumps(secret), json.dumps(secret, ensure_ascii=False))
    return {secret, quote(secret, safe="", errors="surrogatepass"), *(text[1:-1] for text in escaped)}


class Markers:
    """Markers are numbered in order of use, so that they tell secrets apart and reveal nothing of them."""

    def __init__(self) -> None:
        self.known: set[str] = set()
        self.earlier = 0  # how many markers the trace holds already
        self._numbers: dict[object, int] = {}
        self._secrets: dict[str, str] = {}  # by spelling
        self._lengths: dict[str, set[int]] = {}  # of the spellings, by their opening
        self._opening_sizes: set[int] = set()
        self._heads: dict[str, list[str]] = {}
        self._tails: dict[str, list[str]] = {}

    @property
    def used(self) -> int:
        return self.earlier + len(self._numbers)

    def add(self, secret: str) -> None:
        self.known.add(secret)
        for spelling in spellings(secret):
            self._secrets.setdefault(spelling, secret)
            opening = spelling[:_OPENING]
            self._lengths.setdefault(opening, set()).add(len(spelling))
            self._opening_sizes.add(len(opening))
            if len(spelling) >= _ANYWHERE:
                self._heads.setdefault(spelling[:_FRAGMENT], []).append(spelling)
                self._tails.setdefault(spelling[-_FRAGMENT:], []).append(spelling)
        self._secrets[secret] = secret

    def marker(self, secret: object) -> str:
        return f"[hidden-{self._numbers.setdefault(secret, self.used + 1)}]"

    def hide(self, text: str, *, keep_lines: bool = False) -> str:
        spans = [
            (start, start + len(spelling), self._secrets[spelling])
            for start, spelling in self._occurrences(text)
            if len(spelling) >= _ANYWHERE or _stands_alone(text, start, start + len(spelling))
        ]
        if self._heads and len(text) < _LONGEST_ABRIDGED and ("..." in text or "…" in text):
            spans += self._fragments(text)
        if not spans:
            return text
        pieces: list[str] = []
        done = 0
        for start, end, secret in sorted(spans, key=lambda span: (span[0], -span[1])):
            if end > done:
                pieces += (text[done:start], self.marker(secret))
                if keep_lines:
                    pieces.append("\n" * text.count("\n", max(start, done), end))
                done = end
        return "".join(pieces) + text[done:]

    def occur_in(self, texts: Iterable[str]) -> bool:
        """False only if `hide` would change none of them."""
        if not self.known:
            return False
        joined = "\0".join(texts)
        return any(self._occurrences(joined)) or _ELLIPSIS.search(joined) is not None

    def _occurrences(self, text: str) -> Iterator[tuple[int, str]]:
        """Search for each spelling, or look up each stretch of the text, whichever is less work."""
        searches = len(self._secrets) * (1 + len(text) // 100)
        return self._search(text) if searches <= len(self._opening_sizes) * len(text) else self._look_up(text)

    def _search(self, text: str) -> Iterator[tuple[int, str]]:
        for spelling in [each for each in self._secrets if each in text]:
            start = text.find(spelling)
            while start >= 0:
                yield start, spelling
                start = text.find(spelling, start + len(spelling))

    def _look_up(self, text: str) -> Iterator[tuple[int, str]]:
        lengths = self._lengths
        ends: dict[str, int] = {}  # as in a search, a spelling does not overlap itself
        for size in self._opening_sizes:
            for start in [at for at in range(len(text) - size + 1) if text[at : at + size] in lengths]:
                for length in lengths[text[start : start + size]]:
                    spelling = text[start : start + length]
                    if (
                        len(spelling) == length
                        and spelling in self._secrets
                        and start >= ends.get(spelling, 0)
                    ):
                        ends[spelling] = start + length
                        yield start, spelling

    def _fragments(self, text: str) -> Iterator[Span]:
        """Previews and error messages abridge a long value to `its start...its end`."""
        for ellipsis in _ELLIPSIS.finditer(text):
            cut, resumed = ellipsis.span()
            for size in range(_FRAGMENT, _LONGEST_FRAGMENT):
                start, end = cut - size, resumed + size
                for spelling in self._heads.get(text[start : start + _FRAGMENT], ()) if start >= 0 else ():
                    if spelling.startswith(text[start:cut]):
                        yield start, cut, self._secrets[spelling]
                        break
                for spelling in self._tails.get(text[end - _FRAGMENT : end], ()) if end <= len(text) else ():
                    if spelling.endswith(text[resumed:end]):
                        yield resumed, end, self._secrets[spelling]
                        break


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether a short secret is a whole word here, or a whole value."""
    before, after = text[start - 1 : start] if start else "", text[end : end + 1]
    if text[max(start - 2, 0) : start] in ("\\n", "\\t"):
        before = " "
    whole_word = end - start >= _AS_WORD and not before.isalnum() and not after.isalnum()
    return whole_word or (before in _VALUE_EDGES and after in _VALUE_EDGES)
