"""Read a value that a learner typed, in Python or JSON, and compare it with a real one."""

import ast
import json
import warnings
from contextlib import suppress
from typing import Any

LONGEST_ANSWER = 500
_JSON_WORDS = {"true": True, "false": False, "null": None}
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


class Unreadable(Exception):
    """The text is no answer at all, so it is not marked. Its text is the message for the learner."""


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(_JSON_WORDS[node.id]) if node.id in _JSON_WORDS else node


def read_value(text: str) -> Any:
    """Nothing is executed. Words with no quotes or brackets are a string."""
    text = text.strip().translate(_STRAIGHT_QUOTES)
    if not text:
        raise Unreadable("Give an answer first, or press Reveal.")
    if len(text) > LONGEST_ANSWER:
        raise Unreadable(f"An answer has at most {LONGEST_ANSWER} characters.")
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    with (
        suppress(SyntaxError, ValueError, TypeError, RecursionError),
        warnings.catch_warnings(action="ignore"),
    ):
        return ast.literal_eval(_JsonWords().visit(ast.parse(text, mode="eval")))
    if text[0] in "[{(\"'":
        raise Unreadable("That is neither Python nor JSON. Check its brackets, commas and quotes.")
    return text


def same(answer: Any, real: Any) -> bool:
    """Equality, except that True is not 1, and a list may stand for a tuple or a set, which JSON lacks."""
    if isinstance(real, dict):
        return (
            isinstance(answer, dict)
            and answer.keys() == real.keys()
            and all(same(answer[key], real[key]) for key in real)
        )
    if isinstance(real, set | frozenset):
        return isinstance(answer, list | tuple | set) and same_items(list(answer), list(real))
    if isinstance(real, list | tuple):
        return isinstance(answer, list | tuple) and len(answer) == len(real) and all(map(same, answer, real))
    return isinstance(answer, bool) == isinstance(real, bool) and bool(answer == real)


def same_items(answer: list[Any], real: list[Any]) -> bool:
    """Whether two lists differ in their order at most."""
    return len(answer) == len(real) and all(
        sum(same(each, item) for each in answer) == sum(same(each, item) for each in real) for item in real
    )


def spelled(value: Any) -> str:
    """As Python, with the double quotes that the player uses."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{spelled(key)}: {spelled(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(spelled, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
