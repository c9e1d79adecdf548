"""Describe values that cannot be taken apart, without using them up or trusting their methods."""

import re
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from pydantic import Secret, SecretBytes, SecretStr

_LONGEST_TEXT = 2_000
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def describe(value: object) -> str:
    try:
        return _ADDRESS.sub("", repr(value)[:_LONGEST_TEXT])
    except Exception as error:
        return f"<{type(value).__name__}, whose repr raised {type(error).__name__}>"


def is_secret(value: object) -> bool:
    return issubclass(type(value), (Secret, SecretStr, SecretBytes))


def array_digest(array: Any) -> str:
    """A digest of the contents of a bytearray, NumPy array, Series or DataFrame."""
    digest = blake2b(digest_size=8)
    with suppress(Exception):  # unhashable cells; the text then has to show the change
        if hasattr(array, "iloc"):
            from pandas.util import hash_pandas_object

            digest.update(repr(list(getattr(array, "columns", ()))).encode())
            array = hash_pandas_object(array).to_numpy()
        digest.update(repr(getattr(array, "shape", ())).encode())
        digest.update(array if isinstance(array, bytearray) else array.tobytes())
    return digest.hexdigest()
