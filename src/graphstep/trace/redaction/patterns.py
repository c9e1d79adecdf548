"""Find secrets in free text: well-known formats, and values that follow a secret-looking name."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from graphstep.trace.redaction.names import Suspicion, confirms, suspicion_of

# (prefix, rest). The secret is the whole match, or the group in the rest.
_FORMATS = [
    ("sk-", r"(?=[\w-]{0,40}?(?:[A-Z\d]|[a-z]{12}))[\w-]{16,}"),  # OpenAI, Anthropic and others
    ("sk_", r"(?:live_|test_)?[A-Za-z\d]{16,}"),  # Stripe, ElevenLabs
    ("rk_", r"(?:live|test)_\w{16,}"),
    ("whsec_", r"\w{16,}"),
    ("lsv2_", r"\w{16,}"),  # LangSmith
    ("ls__", r"\w{16,}"),
    ("gh", r"[pousr]_[A-Za-z\d]{20,}"),
    ("github_pat_", r"\w{20,}"),
    ("glpat-", r"[\w-]{16,}"),
    ("gsk_", r"[A-Za-z\d]{20,}"),  # Groq
    ("hf_", r"[A-Za-z\d]{20,}"),
    ("xox", r"[abeoprs]-[\w-]{10,}"),  # Slack
    ("xapp-", r"[\w-]{16,}"),
    ("xai-", r"[A-Za-z\d]{20,}"),
    ("tvly-", r"[\w-]{16,}"),
    ("pplx-", r"[A-Za-z\d]{20,}"),
    ("pcsk_", r"\w{20,}"),  # Pinecone
    ("pypi-", r"AgE[\w-]{20,}"),
    ("npm_", r"[A-Za-z\d]{30,}"),
    ("nvapi-", r"[\w-]{20,}"),
    ("r8_", r"[A-Za-z\d]{30,}"),  # Replicate
    ("AKIA", r"[A-Z\d]{16}\b"),  # AWS
    ("ASIA", r"[A-Z\d]{16}\b"),
    ("AIza", r"[\w-]{30,40}(?![\w+/-])"),  # Google
    ("ya29.", r"[\w-]{20,}"),
    ("SG.", r"[\w-]{16,80}\.[\w-]{16,}"),  # SendGrid
    ("eyJ", r"(?<!-eyJ)(?<!_eyJ)[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*"),  # JSON Web Token
    ("Bearer ", r"(?=[\w.~+/-]{0,40}?[\d_-]|[A-Za-z]{20})([\w.~+/-]{7,}[\w/+-]=*)"),
    ("Basic ", r"(?=[A-Za-z+/]{0,40}?[\d=])([A-Za-z\d+/]{12,}=*)"),
    ("hooks.slack.com/services/", r"([\w/]{20,})"),
]
_PEM = r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----"
_ANYWHERE = [
    r"://[^\s:/@\0]{0,200}:([^\s/\0\"']{1,200})@",
    _PEM + r"(?:([^\0-]{16,}+)(?=-----END)|([\w+/=\s\\]{16,}))",
    r"Secret(?:Str|Bytes)\(b?(?:\"([^\"\n\0]{1,500})\"|'([^'\n\0]{1,500})')",
]


def _at_word_start(prefix: str) -> str:
    """The check comes after the prefix, so that the search can skip ahead to a first letter."""
    prefix = re.escape(prefix)
    return rf"{prefix}(?:(?<![A-Za-z\d]{prefix})|(?<=\\[nrt]{prefix})|(?<=%..{prefix}))"


_KNOWN = re.compile(
    "|".join([*(_at_word_start(prefix) + rest for prefix, rest in _FORMATS), *_ANYWHERE]), re.ASCII
)
# These two formats can go on for any length before they show what they are.
_KNOWN_OR_BEGUN = re.compile(rf"eyJ[\w.-]*+|{_PEM}[^\0-]*+|{_KNOWN.pattern}", re.ASCII)
_LONGEST_NAMED = 2_500  # a name, and the longest value that is taken after one

# `name = `, `"name": `, `["name"] == `, `name: str = ` and `getenv("name", `, in lower case.
_NAME_END = re.compile(
    rb"(?:key|token|secret|pass|pwd|cred|auth|cookie|jwt)[\w-]{0,30}+"
    rb"(?P<link>(?:\\?[\"'])?\]?"
    rb"(?:: ?[\w |\[\]]{1,30}? = |[ \t]{0,8}(?:[=!]=|[:=])[ \t]{0,8})|[\"'], ?(?=[\"']))"
)
_NAME = re.compile(r"[\w-]*", re.ASCII)
_QUOTED = re.compile(r"""[bru]?(\\?["'])(?![\s,)+%\]])([^\n\0]{1,2000}?)(?<!\\)\1""")
_BARE = re.compile(r"[^\s\0\"'\\&;,()\[\]{}<>]{4,2000}+(?![(\[])")
_VARIABLE = re.compile(r"[A-Za-z_.]+\d?|.{0,7}|[^=]*=.*[^=]")
_WORDS = re.compile(r"[^\d]{0,19}|[A-Za-z_.]+")
_LOOKUP = re.compile(r"(?:getenv|environ\.get|setdefault)\(\s*[\"']\Z")
_MOST_NESTED = 4


class _Name(NamedTuple):
    """A secret-looking name in a text."""

    value_start: int
    spelling: str
    suspicion: Suspicion
    is_setting: bool  # as in `name=value`


def secrets_in(text: str, *, code: bool = False) -> Iterator[str]:
    """In code, what follows a name without quotes is usually a variable."""
    yield from _in_known_formats(text)
    yield from _after_names(text, code=code)


def settled_length(text: str) -> int:
    """How much of a text need not be searched again when more is added to it."""
    cut = len(text) - _LONGEST_NAMED
    if cut <= 0:
        return 0
    word = _NAME.match(text, cut, cut + 100)  # the end of "risk-free-…" may look like a key
    cut = word.end() if word else cut
    return next(
        (each.start() for each in _KNOWN_OR_BEGUN.finditer(text) if each.start() < cut < each.end()), cut
    )


def _in_known_formats(text: str) -> Iterator[str]:
    for match in _KNOWN.finditer(text):
        secret = match[match.lastindex or 0].strip()
        yield secret
        if match[0].startswith("://"):
            yield unquote(secret)


def _after_names(text: str, *, code: bool) -> Iterator[str]:
    """In `token=a|token=b|…` each value holds the later ones, so there can be far more of them than text.

    Of those that start inside another, the last few are taken: they reach furthest, and may appear alone.
    """
    names = list(_suspect_names(text))
    starts = [name.value_start for name in names]
    done = covered = 0
    while done < len(names):
        group = names[done : max(bisect_left(starts, covered, done), done + 1)]
        done += len(group)
        for secret, reach in islice(_values(text, reversed(group), code=code), _MOST_NESTED):
            covered = max(covered, reach)
            yield secret


def _suspect_names(text: str) -> Iterator[_Name]:
    # One byte a character, so that positions carry over.
    for match in _NAME_END.finditer(text.encode("ascii", "replace").lower()):
        end = match.start("link")
        backwards = _NAME.match(text[max(end - 60, 0) : end][::-1])
        name = backwards[0][::-1] if backwards else ""
        link, start = match["link"], end - len(name)
        suspicion = suspicion_of(name)
        if suspicion and (b"," not in link or _LOOKUP.search(text, max(start - 40, 0), start)):
            yield _Name(match.end(), name, suspicion, link == b"=")


def _values(text: str, names: Iterable[_Name], *, code: bool) -> Iterator[tuple[str, int]]:
    """Each secret, and where it ends if it has no quotes. The values inside quotes stand apart."""
    for start, name, suspicion, is_setting in names:
        quoted = _QUOTED.match(text, start)
        secret = quoted[2] if quoted else _bare_value(text, start, code=code, setting=is_setting)
        if secret and secret != name and confirms(suspicion, secret):
            yield secret, 0 if quoted else start + len(secret)


def _bare_value(text: str, start: int, *, code: bool, setting: bool) -> str | None:
    bare = _BARE.match(text, start)
    if bare is None:
        return None
    value = bare[0].rstrip(".:")
    if code:
        return None if _VARIABLE.fullmatch(value) else value
    if _WORDS.fullmatch(value):  # prose, unless it reads as `password=word`
        return value if setting and "." not in value and not suspicion_of(value) else None
    return value
