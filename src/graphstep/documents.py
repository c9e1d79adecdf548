"""Read the JSON and YAML that users give as input, config, context or a resume value."""

import json
import re
import shlex
from pathlib import Path
from typing import Any, NoReturn

_FILE_SUFFIXES = (".json", ".yaml", ".yml")
_PATH_LIKE = re.compile(r"[\w~.:-]*[/\\][^\s\"']*|[\w~.-]+\.[A-Za-z]\w*")
_PYTHON_WORDS = ("True", "False", "None")
# As text, False would approve whatever it was meant to refuse.
_MEANT_AS_JSON = re.compile(rf"|[{{\[].*|'.*'|{'|'.join(_PYTHON_WORDS)}", re.DOTALL)
_YAML_TAG = "tag:yaml.org,2002:"
# YAML 1.2's plain scalars. PyYAML's own (1.1) turn `no` into False, 12:30 into 750 and 010 into 8.
_YAML_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}


class DocumentError(ValueError):
    """A document could not be read. Its text is the whole message for the user."""


def read_option(text: str, what: str) -> object:
    """Read an option's value, which is inline JSON or the path of a JSON or YAML file."""
    try:
        return parse_json(text, what, from_shell=True)
    except DocumentError:
        if path := _file_named(text):
            return read_document(path, f"{what} file {text}")
        if text.lower().endswith(_FILE_SUFFIXES):
            raise DocumentError(f"{what}: there is no file {text} (looked in {Path.cwd()}).") from None
        if _PATH_LIKE.fullmatch(text) or (text[:1].isalpha() and text not in _PYTHON_WORDS):
            quoted = shlex.quote(json.dumps(text[:80], ensure_ascii=False))
            raise DocumentError(
                f"{what} is neither JSON nor a file: {text[:80]}\nTo give it as text, write {quoted}."
            ) from None
        raise


def read_answer(text: str, what: str) -> object:
    """Like `read_option`, but plain text is an answer too, unless it may be a mistyped path."""
    is_path = _file_named(text) or text.lower().endswith(_FILE_SUFFIXES) or _PATH_LIKE.fullmatch(text)
    return read_option(text, what) if is_path else parse_answer(text, what, from_shell=True)


def parse_answer(text: str, what: str, *, from_shell: bool = False) -> object:
    """An interrupt's answer: JSON when it is that, or was clearly meant to be. Anything else is text."""
    try:
        return parse_json(text, what, from_shell=from_shell)
    except DocumentError:
        if _MEANT_AS_JSON.fullmatch(text.strip()):
            raise
        return text


def _file_named(text: str) -> Path | None:
    try:
        path = Path(text).expanduser()
        return path if path.is_file() or path.is_fifo() else None
    except (OSError, RuntimeError):  # Long inline JSON is no valid file name.
        return None


def read_document(path: Path, what: str) -> object:
    """Read a file as YAML if its suffix says so, and as JSON otherwise."""
    parse = _parse_yaml if path.suffix.lower() in (".yaml", ".yml") else parse_json
    return parse(read_text(path, what), what)


def read_text(path: Path, what: str) -> str:
    """Read a UTF-8 file, with or without a byte-order mark."""
    advice = "Save it as UTF-8 (Windows often saves UTF-16 or ANSI)."
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise DocumentError(f"{what} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DocumentError(f"{what} is not UTF-8 text (line {line}). {advice}") from None
    if "\0" in text:
        raise DocumentError(f"{what} is not UTF-8 text. {advice}")
    return text


def parse_json(text: str, what: str, *, from_shell: bool = False) -> object:
    """Parse JSON text. `what` names it in the error."""
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise DocumentError(f"{what} is empty.")
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise DocumentError(
            f"{what} is not valid JSON: {error.msg.removesuffix(' at')} "
            f"at line {error.lineno}, column {error.colno}.{_json_hint(error, from_shell)}"
        ) from None
    except (ValueError, RecursionError) as error:
        raise DocumentError(f"{what} is not valid JSON: {error}.") from None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


def _json_hint(error: json.JSONDecodeError, from_shell: bool) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    is_unquoted = before.endswith("{") and rest[:1].isalpha()
    if is_unquoted or rest.startswith(("'", "“", "”", "‘")):
        blame = ", which a shell may have removed" if from_shell and is_unquoted else ""
        return f' Keys and text need straight double quotes ("){blame}.'
    if rest.startswith(_PYTHON_WORDS):
        return " JSON spells these true, false and null."
    if rest.startswith("```"):
        return " Remove the Markdown fence around it."
    if rest.startswith(("//", "/*", "#")):
        return " JSON has no comments."
    if before.endswith(",") and rest.startswith(("}", "]")):
        return " Remove the comma before it."
    if rest[:1].isspace() and not rest[:1].isascii():
        return " That is a non-breaking or other special space."
    return ""


def _parse_yaml(text: str, what: str) -> object:
    import yaml

    class Loader(yaml.SafeLoader):
        pass

    Loader.yaml_implicit_resolvers = {}
    for kind, pattern in _YAML_SCALARS.items():
        Loader.add_implicit_resolver(_YAML_TAG + kind, re.compile(f"(?:{pattern})$"), None)
    try:
        documents: list[Any] = [each for each in yaml.load_all(text, Loader) if each is not None]
        # The round trip makes keys text, and refuses what JSON cannot hold.
        documents = json.loads(json.dumps(documents, allow_nan=False))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise DocumentError(f"{what} is not valid YAML: {error.problem}{place}.") from None
    except (yaml.YAMLError, TypeError, ValueError, RecursionError) as error:
        raise DocumentError(f"{what} does not hold plain data: {error}.") from None
    if len(documents) != 1:
        problem = f"holds {len(documents)} YAML documents, not one" if documents else "is empty"
        raise DocumentError(f"{what} {problem}.")
    return documents[0]


def checked_config(config: object, what: str) -> dict[str, Any] | None:
    if not isinstance(config, dict | None):
        raise DocumentError(f'{what} must be a JSON object, such as {{"recursion_limit": 50}}.')
    return config
