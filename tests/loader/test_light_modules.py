"""Targets, discovery and documents, which the app uses without importing LangGraph."""

import subprocess
import sys
from pathlib import Path

import pytest

from graphstep.documents import DocumentError, parse_json, read_option
from graphstep.loader.discover import find_targets
from graphstep.loader.errors import LoadError
from graphstep.loader.target import parse_target, split_name


def test_they_import_nothing_heavy():
    code = "import sys, graphstep.loader.discover; print({'langgraph', 'yaml', 'dotenv'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (r"C:\work\a.py", (r"C:\work\a.py", None)),
        (r"C:\work\a.py:graph", (r"C:\work\a.py", "graph")),
        ("a:graph", ("a", "graph")),
        ("a.py:", ("a.py", None)),
    ],
)
def test_split_name(text, parts):
    assert split_name(text) == parts


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ap.py", 'Did you mean "app.py"'),
        ("", "No target"),
        ("a.ts:g", "Only Python"),
        ("x" * 999, "too long"),
    ],
)
def test_bad_targets(write, text, words):
    write("")
    with pytest.raises(LoadError, match=words):
        parse_target(text)


def test_find_targets(write):
    for name in ("a.py", "b.py", "deep/c.py", "env/lib/d.py", ".hidden/e.py", "node_modules/f.py"):
        write("raise SystemExit", name)
    write("", "env/pyvenv.cfg", prelude=False)
    write("graph = {}", "plain.py", prelude=False)
    write('{"graphs": {"one": "./a.py:g", "web": "./w.ts:g"}}', "langgraph.json", prelude=False)
    assert find_targets(".") == ["langgraph.json:one", "b.py", str(Path("deep/c.py"))]


def test_yaml_gives_plain_json(write):
    text = "\ufeffday: 2024-01-02\r\nland: no\r\nat: 12:30\r\nzip: 01234\r\n1: [true, ~, 1e3, 2, é]"
    expected = {
        "day": "2024-01-02",
        "land": "no",
        "at": "12:30",
        "zip": "01234",
        "1": [True, None, 1e3, 2, "é"],
    }
    assert read_option(write(text, "in.yaml", prelude=False), "--input") == expected


def test_inline_json_of_any_length():
    assert read_option('"' + "x" * 9999 + '"', "--input") == "x" * 9999


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("in.json", b'{\n"a": True}', "line 2, column 6. JSON spells"),
        ("in.json", "{}".encode("utf-16"), "not UTF-8"),
        ("in.json", '"é"'.encode("cp1252"), "not UTF-8"),
        ("in.yaml", b"a: [1\nb: 2", "not valid YAML.* line 2"),
        ("in.yaml", b"a: !!binary eA==", "plain data"),
        ("in.yaml", b"# nothing", "is empty"),
    ],
)
def test_bad_files(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(DocumentError, match=words):
        read_option(str(tmp_path / name), "--input")


def test_bad_inline_values():
    with pytest.raises(DocumentError, match=r"no file absent\.json"):
        read_option("absent.json", "--input")
    with pytest.raises(DocumentError, match="NaN"):
        parse_json("[NaN]", "The input")
