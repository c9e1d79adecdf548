import builtins
import gc
import getpass
import inspect
import json
import linecache
import os
import subprocess
import sys
from pathlib import Path

import pytest

from graphstep.loader.errors import LoadError
from graphstep.loader.opening import open_graph


def refusal(target):
    with pytest.raises(LoadError) as failure, open_graph(target):
        pass
    return failure.value


def result(target, **options):
    with open_graph(target, **options) as loaded:
        return loaded.graph.invoke({"n": 21})["n"]


def notebook(write, *cells):
    prelude = Path(write("")).read_text()
    cells = [{"cell_type": "code", "source": cell} for cell in (prelude, *cells)]
    return write(json.dumps({"cells": cells}), "lesson.ipynb", prelude=False)


def test_a_model_runs_when_the_graph_is_built_from_its_reply(write):
    code = """
        llm = Model()
        llm.invoke("a try")
        FACTOR = int(llm.invoke("which factor?").content)
        graph = wire(lambda state: {"n": state["n"] * FACTOR}).compile()
    """
    assert result(write(code)) == 42
    assert Path("spent.log").read_text() == "model"


def test_imported_modules_spend_nothing_either(write):
    write(
        "llm = Model()\nreply = llm.invoke('hi')\ng = wire(double).compile()\ng.invoke({'n': 1})\nK = 2",
        "parts.py",
    )
    target = write("from parts import K, g, llm\ngraph = wire(g).compile()")
    with open_graph(target) as loaded:
        assert not Path("spent.log").exists()
        assert (loaded.name, loaded.own_call) == ("graph", None)
        assert [path.name for path in loaded.files] == ["app.py", "parts.py"]


def test_a_graph_or_factory_from_another_file(write):
    write("def build_graph(): return wire(double).compile()\nready = build_graph()", "parts.py")
    assert result(write("from parts import ready", prelude=False)) == 42
    code = "from parts import build_graph\nif __name__ == '__main__':\n    build_graph().invoke({'n': 1})"
    assert result(write(code, prelude=False)) == 42


def test_guards_are_lifted_even_where_the_module_kept_them(write, monkeypatch):
    monkeypatch.setattr(getpass, "getpass", lambda prompt="": "2")
    before = (builtins.open, builtins.input, sys.stdin, sys.stdout, list(sys.path), list(sys.meta_path))
    code = """
        from getpass import getpass
        run = wire(lambda s: {"n": s["n"] * int(getpass())}).compile().invoke
        graph = wire(lambda state: run(state)).compile()
    """
    assert result(write(code)) == 42
    assert before == (builtins.open, builtins.input, sys.stdin, sys.stdout, sys.path, sys.meta_path)


def test_an_edit_of_the_same_size_is_seen_at_once(write):
    target = write("from parts import K\ngraph = wire(lambda state: {'n': K}).compile()")
    for value in (1, 2):
        write(f"K = {value}", "parts.py", prelude=False)
        assert result(target) == value


def test_own_call_keeps_config_and_context(write):
    code = "g = wire(double).compile()\ng.invoke(input={'n': 1}, config={'tags': ['a']}, context={'b': 2})"
    with open_graph(write(code)) as loaded:
        call = loaded.own_call
    assert (call.input, call.config, call.context) == ({"n": 1}, {"tags": ["a"]}, {"b": 2})


def test_a_factory_gets_the_config(write):
    code = "def make(config): return wire(lambda _: {'n': config['configurable']['n']}).compile()"
    assert result(write(code), config={"configurable": {"n": 5}}) == 5


def test_several_graphs_are_offered(write):
    target = write("one = wire(double).compile()\ntwo = wire(double).compile()")
    assert refusal(target).choices == ["app.py:one", "app.py:two"]
    with open_graph("app.py:two") as loaded:
        assert loaded.choices == ["app.py:one"]


@pytest.mark.parametrize("name", ["json.py", "langgraph.py", "my.agent.py", "é t é.py", "pkg-1/flow.py"])
def test_odd_names(write, name):
    assert result(write("graph = wire(double).compile()", name)) == 42


def test_packages(write):
    write("K = 2", "src/shop/limits.py", prelude=False)
    write("from ..limits import K\ng = wire(lambda s: {'n': s['n'] * K}).compile()", "src/shop/flows/main.py")
    assert result("src/shop/flows/main.py") == result("shop.flows.main:g") == result("src") == 42
    assert "no file or Python module shop.nope" in str(refusal("shop.nope:g"))


def test_a_notebook_keeps_its_lines(write):
    target = notebook(
        write,
        "%%bash\necho x > spent.log",
        "pip install x\n!pip install a \\\n  b\nif True:\n    !ls\nfiles = !ls\nwire?\n%env MADE_UP=2",
        '%%time\ndef node(state):\n    text = """\n%kept\n"""\n'
        '    return {"n": len(text) * int(os.environ["MADE_UP"])}',
        "from __future__ import annotations\ndef typed(x: Undefined): pass",
        "%time graph = wire(node).compile()\ndisplay(graph)",
    )
    with open_graph(target) as loaded:
        assert loaded.graph.invoke({"n": 1}) == {"n": 14}
        node = loaded.graph.builder.nodes["step"].runnable.func
        linecache.checkcache()
        assert inspect.getsource(node).startswith("def node(state):")
    assert "MADE_UP" not in os.environ
    assert "(cell 3, line 2): SyntaxError" in str(refusal(notebook(write, "x = 1", "y = 2\ndef f(:")))


def test_a_skipped_answer_says_so_when_a_node_uses_it(write):
    target = write("name = input()\ngraph = wire(lambda state: {'n': f'{name}'}).compile()")
    with pytest.raises(NameError, match=r"skipped app.py:14, which waits for input"):
        result(target)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            "k = input()\nb = wire(double)\nb.add_node(k, double)\ng = b.compile()",
            ["app.py:16", "waits for input"],
        ),
        ("def build(llm): return wire(llm).compile()", ["app.py:14", "build()", "llm"]),
        ("sys.exit('No key')\ng = wire(double).compile()", ["app.py:14", "No key"]),
        ("def make():\n    os.environ['NO_KEY']\n    return wire(double).compile()", ["app.py:15", "NO_KEY"]),
        ("g = wire(double).add_edge('step', 'stpe').compile()", ["stpe", 'Did you mean "step"']),
        ("return 1", ["app.py:14", "outside function"]),
        ("x = 1\0", ["app.py", "null bytes"]),
        (
            "def main():\n    1 / 0\n    wire(double).compile()\nif __name__ == '__main__': main()",
            ["app.py:15"],
        ),
    ],
)
def test_refusals(write, code, words):
    target = write(code)
    message = str(refusal(target))
    assert [word for word in words if word not in message] == [], message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_manifest_and_env_as_windows_saves_them(write, encoding):
    write("graph = wire(lambda _: {'n': os.environ['MADE_UP']}).compile()", "lib/flow.py")
    manifest = {"dependencies": ["./lib"], "graphs": {"é": "flow:graph"}, "env": ".env"}
    Path("langgraph.json").write_text(
        json.dumps(manifest, indent=1, ensure_ascii=False), encoding, newline="\r\n"
    )
    Path(".env").write_text("MADE_UP=café\n", encoding, newline="\r\n")
    assert result(".") == result("langgraph.json:é") == result("lib/flow.py") == "café"
    Path(".env").write_text("MADE_UP=café\n", "utf-16")
    assert ".env is not UTF-8" in str(refusal("."))


def test_results_are_not_saved_at_exit(write):
    write("import atexit\natexit.register(spend)\ngraph = wire(double).compile()\ngraph.invoke({})")
    code = "from graphstep.loader.opening import open_graph\nwith open_graph('app.py'): pass"
    subprocess.run([sys.executable, "-c", code], check=True)
    assert not Path("spent.log").exists()


def test_a_main_block_that_builds_nothing_never_runs(write):
    write("ready = wire(double).compile()", "parts.py")
    main = "if __name__ == '__main__': open('main.log', 'w')"
    assert "no LangGraph graph" in str(refusal(write(main, prelude=False)))
    assert result(write(f"from parts import ready\n{main}", prelude=False)) == 42
    assert "ready" in str(refusal("app.py:raedy"))
    assert not Path("main.log").exists()


@pytest.mark.parametrize("own", [None, (1234, 5, 6)])
def test_the_collectors_thresholds_are_the_files_own_or_as_they_were(write, own):
    before = gc.get_threshold()
    setting = f"import gc\ngc.set_threshold(*{own})\n" if own else ""
    try:
        with open_graph(write(f"{setting}graph = wire(double).compile()")):
            assert gc.get_threshold() == (own or before)
    finally:
        gc.set_threshold(*before)
