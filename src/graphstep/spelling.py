"""Guess which known word a misspelt one was meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches


def near_miss(word: str, candidates: Iterable[str], cutoff: float = 0.75) -> str | None:
    by_letters = {_letters(candidate): candidate for candidate in candidates if candidate != word}
    matches = get_close_matches(_letters(word), by_letters, n=1, cutoff=cutoff)
    return by_letters[matches[0]] if matches else None


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, word.lower()))
