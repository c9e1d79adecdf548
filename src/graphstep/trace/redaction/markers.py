"""Replace known secrets in a text with their markers."""

import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

_ANYWHERE = 8  # a shorter secret is hidden only as a whole word
_AS_WORD = 4  # and one shorter than this only as a whole value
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
        self._lengths: set[int] = set()
        self._heads: dict[str, list[str]] = {}
        self._tails: dict[str, list[str]] = {}

    @property
    def used(self) -> int:
        return self.earlier + len(self._numbers)

    def add(self, secret: str) -> None:
        self.known.add(secret)
        for spelling in spellings(secret):
            self._secrets.setdefault(spelling, secret)
            self._lengths.add(len(spelling))
            if len(spelling) >= _ANYWHERE:
                self._heads.setdefault(spelling[:_FRAGMENT], []).append(spelling)
                self._tails.setdefault(spelling[-_FRAGMENT:], []).append(spelling)
        self._secrets[secret] = secret

    def marker(self, secret: object) -> str:
        return f"[hidden-{self._numbers.setdefault(secret, self.used + 1)}]"

    def hide(self, text: str, *, keep_lines: bool = False) -> str:
        spans = [span for spelling in self._occurring(text) for span in self._spans(text, spelling)]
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
        return bool(self._occurring(joined)) or _ELLIPSIS.search(joined) is not None

    def _occurring(self, text: str) -> list[str]:
        secrets, size = self._secrets, len(text)
        # Search for each secret, or look up each stretch of the text, whichever is less work.
        if len(secrets) * (1 + size // 100) <= len(self._lengths) * size:
            return [spelling for spelling in secrets if spelling in text]
        stretches = (text[at : at + length] for length in self._lengths for at in range(size - length + 1))
        return list(secrets.keys() & stretches)

    def _spans(self, text: str, spelling: str) -> Iterator[Span]:
        start, size = text.find(spelling), len(spelling)
        while start >= 0:
            end = start + size
            before, after = text[start - 1 : start] if start else "", text[end : end + 1]
            if text[max(start - 2, 0) : start] in ("\\n", "\\t"):
                before = " "
            whole_word = size >= _AS_WORD and not before.isalnum() and not after.isalnum()
            if size >= _ANYWHERE or whole_word or (before in _VALUE_EDGES and after in _VALUE_EDGES):
                yield start, end, self._secrets[spelling]
            start = text.find(spelling, end)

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
