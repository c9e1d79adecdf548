"""The manual's commands and Python examples run, in a project that has the files they name."""

import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest
from graph_files import graph_in
from langgraph.checkpoint.sqlite import SqliteSaver

import graphstep

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
AGENT = """
from typing import TypedDict
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt

State = TypedDict("State", {"topic": str, "question": str, "text": str, "approval": str}, total=False)

def answer(state):
    return {"text": interrupt("Sure?") if state.get("approval") else "Because."}

graph = StateGraph(State).add_node(answer).add_edge(START, "answer").compile()
"""
PROGRAM = "from agent import graph\ngraph.invoke({'topic': 'owls'})\n"


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


# The Postgres examples name a server that does not exist; tests/stored starts a real one.
COMMANDS = {
    line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines() if "://" not in line
}


@pytest.fixture
def graph(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "package").mkdir()
    files = {
        "agent.py": AGENT,
        "pipeline.py": blocks(ROOT / "docs" / "getting-started.md", "python")[0],
        "main.py": PROGRAM,
        "package/cli.py": PROGRAM,
        "case.yaml": "approval: needed",
        "case.json": '{"topic": "owls"}',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    graph = graph_in(tmp_path / "agent.py")
    graphstep.record(graph, {"topic": "owls"}).save("run.graphstep")
    with closing(sqlite3.connect("checkpoints.db", check_same_thread=False)) as connection:
        for thread in ("42", "user-7"):
            saved = graph.copy({"checkpointer": SqliteSaver(connection)})
            saved.invoke({"topic": "owls"}, {"configurable": {"thread_id": thread}})
    return graph


@pytest.mark.parametrize("line", sorted(COMMANDS))
def test_a_command_works(line, graph, launch):
    program, *words = shlex.split(line, comments=True)
    assert program == "graphstep"
    if words[:1] in (["check"], ["export"]) or "--save" in words:
        done = subprocess.run(
            [sys.executable, "-m", program, *words], capture_output=True, text=True, check=False
        )
        if "pipeline.py" in words:
            assert (done.returncode, done.stdout) == (
                1,
                blocks(ROOT / "docs" / "getting-started.md", "text")[1],
            )
        else:
            assert done.returncode == 0, done.stdout + done.stderr
    else:
        at = int(words[:1] == ["run"])
        server = launch(program, *words[:at], "--no-browser", "--port", "0", *words[at:])
        with urlopen(server.address) as page:
            assert page.status == 200
        server.process.terminate()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_the_python_examples_of_a_page_run_in_turn(page, graph, tmp_path):
    given = "import graphstep\nfrom agent import graph\ntrace = graphstep.load('run.graphstep')\n"
    (tmp_path / "examples.py").write_text(given + "\n".join(blocks(page, "python")), encoding="utf-8")
    done = subprocess.run([sys.executable, "examples.py"], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
