"""Which names of keys, variables and arguments suggest a secret."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias

# "sure": any value. "likely": a value that is not a plain word. "maybe": a value that looks random.
Suspicion: TypeAlias = Literal["sure", "likely", "maybe"]

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_DIGIT = re.compile(r"\d")
_DESCRIBES = re.compile(
    r"_(name|id|url|uri|path|file|dir|count|type|kind|len|length|size|hint|prompt|label|field|env|var|status"
    r"|state|error|message|policy|strength|required|valid|ok|reset|limit|usage|at|expiry|source|word|number)s?$"
)
_SURE = re.compile(
    r"(password|passwd|passphrase|passcode|apikey|apitoken|accesstoken|authtoken|secretkey)s?(_|$)"
    r"|(^|_)(api|secret|private|access|signing|encryption|license|master|auth|subscription|ssh)_keys?(_|$)"
    r"|(^|_)(api|secret|access|auth|bearer|refresh|session|id|oauth|bot|csrf)_tokens?(_|$)"
    r"|(^|_)(client|api|app|jwt|webhook|signing)_secrets?(_|$)"
    r"|(^|_)(secrets?|credentials?)(_[a-z]|_value)?$"
    r"|(^|_)(db|user|admin|mysql|smtp)_(pass|pwd)$"
)
_LIKELY = re.compile(r"(^|_)(token|auth|authorization|cookies?|jwt|creds)(_[a-z]|_value|_header)?$|_pwd$")
_MAYBE = re.compile(r"._key$|^secret_")
_ORDINARY = re.compile(
    r"(^|_)(eos|bos|pad|unk|sep|cls|mask|stop|start|end|last|first|next|page|max|per|continuation)_token$"
    r"|(^|_)(cache|sort|partition|primary|foreign|public|idempotency|object|state|input|output|row)_key$"
)
# Stand-ins for a secret, and words that give a trace its meaning.
_NOT_SECRET = re.compile(
    r"(?i)\W*|.*\[hidden-\d+\].*|x+|none|null|true|false|yes|no|n/a|str|hidden|redacted"
    r"|<[\w -]*>|\$?\{[^{}:]*\}|password|secret|token|bearer"
    r"|user|human|ai|assistant|system|tool|role|type|id|content|value|reducer|managed"
)


@lru_cache(maxsize=4096)
def suspicion_of(name: str) -> Suspicion | None:
    words = "_".join(_WORD.findall(name)).lower() if len(name) <= 80 else ""
    if _DESCRIBES.search(words) or _ORDINARY.search(words):
        return None
    if _SURE.search(words):
        return "sure"
    return "likely" if _LIKELY.search(words) else "maybe" if _MAYBE.search(words) else None


def is_stand_in(text: str) -> bool:
    return len(text) < 200 and _NOT_SECRET.fullmatch(text) is not None


def confirms(suspicion: Suspicion, text: str) -> bool:
    """Whether a text, found under a name that raised this suspicion, is a secret."""
    if suspicion == "sure":
        return True
    if suspicion == "likely":
        plain_words = all(word.isalpha() and len(word) < 16 for word in text.split())
        return len(text) >= 6 and not plain_words
    return len(text) >= 12 and " " not in text and _DIGIT.search(text) is not None
