import os
import signal
import socket
import subprocess
import sys
import textwrap
from urllib.parse import urlsplit

import pytest
from worker.scripts import eventually, nodes_run, write_graph

from graphstep.saved import load
from graphstep.trace.file.reader import TraceReader

INSPECTS = """\
import sys, atexit, __main__
print(sys.argv, sys.path[0], __name__, __file__, __package__, __spec__ and __spec__.name, sorted(globals()))
print(vars(__main__) is globals(), "langgraph" in sys.modules, input())
atexit.register(lambda: print("at exit", __name__))
sys.exit(7)
"""


def python(folder, *arguments, stdin=""):
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, input=stdin, capture_output=True, text=True
    )


def observed(done):
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("program", [["tool/main.py"], ["-m", "tool.main"], ["tool"]])
@pytest.mark.parametrize(
    "text", [INSPECTS, "def f():\n    1 / 0\nf()", "def f(:"], ids=["ok", "raises", "syntax"]
)
def test_a_script_cannot_tell(graphstep, tmp_path, program, text):
    (tmp_path / "tool").mkdir()
    for name in ("main.py", "__main__.py"):
        (tmp_path / "tool" / name).write_text(text)
    arguments = [*program, "--save", "-m", "--", "x y", "--help"]
    recorded = graphstep("run", "--save", "out", *arguments, stdin="typed\n")
    assert observed(recorded) == observed(python(tmp_path, *arguments, stdin="typed\n"))


def test_each_run_is_saved_and_the_traceback_is_pythons_own(graphstep, tmp_path):
    write_graph(
        tmp_path,
        """
        graph = chain(logs("a"), ("b", lambda state: {"n": 6 // state["n"]}))
        thread = threading.Thread(target=graph.invoke, args=[{"n": 1}]); thread.start(); thread.join()
        print(asyncio.run(graph.ainvoke({"n": 2})))
        graph.invoke({"n": 0})
        """,
    )
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "0001-LangGraph.graphstep").write_text("earlier")
    recorded, plain = graphstep("run", "--save", "out", "flow.py"), python(tmp_path, "flow.py")
    assert (recorded.returncode, recorded.stdout) == (plain.returncode, plain.stdout)
    *traceback, _, summary = recorded.stderr.splitlines()  # the one before the last holds a random id
    assert traceback == plain.stderr.splitlines()[:-1]
    assert summary == "graphstep: saved 3 traces in out, with 1 error. For details: graphstep check out"
    earlier, *saved = sorted((tmp_path / "out").iterdir())
    assert earlier.read_text() == "earlier"
    assert [(trace.status, trace.state_at(-1)["n"]) for trace in map(load, saved)] == [
        ("completed", 6),
        ("completed", 3),
        ("failed", 0),
    ]


def test_a_killed_script_leaves_its_finished_steps(graphstep, tmp_path):
    write_graph(tmp_path, 'chain(logs("a"), ("b", lambda state: os.kill(os.getpid(), 9))).invoke({"n": 1})')
    assert graphstep("run", "--save", "out", "flow.py").returncode == -signal.SIGKILL
    (trace,) = map(load, (tmp_path / "out").iterdir())
    assert (trace.status, nodes_run(trace)) == ("stopped", ["a"])


def test_the_summary_is_said_once_and_last(graphstep, tmp_path):
    body = """
    atexit.register(chain(logs("a")).invoke, {"n": 1})
    os.chdir("..")
    if child := os.fork():
        os.waitpid(child, 0)
    """
    write_graph(tmp_path, "import atexit\n" + textwrap.dedent(body))
    done = graphstep("run", "--save", "out", "flow.py")
    assert (done.returncode, done.stderr) == (0, "graphstep: saved 1 trace in out, with no findings.\n")


def test_a_missing_script(graphstep):
    done = graphstep("run", "missing.py")
    assert done.returncode == 2 and "There is no file missing.py" in done.stderr


def as_the_app_reads(path):
    reader = TraceReader()
    reader.feed(path.read_bytes())
    return reader.trace


def test_the_app_stays_up_after_the_script_until_ctrl_c(tmp_path):
    write_graph(tmp_path, 'chain(logs("a"), ("b", lambda state: os._exit(3))).invoke({"n": 1})')
    (tmp_path / "temporary").mkdir()
    with subprocess.Popen(
        [sys.executable, "-m", "graphstep", "run", "--no-browser", "--port", "0", "flow.py"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "temporary")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            link = urlsplit(next(line.strip() for line in process.stdout if line.strip().startswith("http")))
            assert any("ended with status 3" in line for line in process.stderr)

            def answers():
                with socket.socket() as probe:
                    return probe.connect_ex((link.hostname, link.port)) == 0

            eventually(answers)
            (saved,) = tmp_path.glob("temporary/*/*.graphstep")
            eventually(lambda: as_the_app_reads(saved).status == "stopped")
            assert nodes_run(as_the_app_reads(saved)) == ["a"]
        finally:
            os.killpg(process.pid, signal.SIGINT)
    assert (process.returncode, answers(), list(tmp_path.glob("temporary/*/*.graphstep"))) == (3, False, [])
