import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from graphstep.paths import APP_FOLDER

QUIETLY = ["--no-browser", "--port", "0"]
COUNTED = """
def count(state):
    with open("runs.txt", "a") as file:
        print(os.getpid(), file=file)
    return {"result": state["text"] * 2}
"""


def refusal(folder, *arguments):
    command = [Path(sys.executable).with_name("graphstep"), "--no-browser", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["flwo.py"], 'Did you mean "flow.py"?'),
        (["flow.py", "--input", "{text: 1}"], "--input is not valid JSON"),
        (["flow.py", "--config", "[]"], "--config must be a JSON object"),
        (["flow.py", "--thread", "1"], "SQLite file or a Postgres URL"),
        (["--input", "{}"], "--input needs a TARGET"),
        (["gone.graphstep"], "gone.graphstep"),
        (["gone.db"], "gone.db"),
    ],
)
def test_a_mistake_gets_one_message(tmp_path, graph_file, arguments, cause):
    graph_file(COUNTED)
    assert cause in refusal(tmp_path, *arguments)


def test_a_port_that_is_taken_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert port in refusal(tmp_path, "--port", port)


def test_an_input_runs_once_whatever_the_users_own_streamlit_settings(
    launch, debug, new_tab, graph_file, tmp_path
):
    graph_file(COUNTED, name="app.py")
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit/config.toml").write_text('[server]\nsslCertFile = "a.pem"\nsslKeyFile = "b.pem"')
    settings = {"STREAMLIT_SERVER_BASE_URL_PATH": "theirs"}
    server = launch("graphstep", "app.py", "--input", '{"text": "ab"}', *QUIETLY, env=settings)
    debug.visit(server.link).expect_final("result", "abab")
    debug.page.reload()
    debug.expect_final("result", "abab")
    new_tab().visit(server.link).expect_final("result", "abab")
    assert len((tmp_path / "runs.txt").read_text().split()) == 1


def test_without_an_input_nothing_runs_until_asked_and_ctrl_c_ends_the_worker(
    launch, debug, new_tab, graph_file, tmp_path
):
    graph_file(COUNTED + "def hang(state):\n    time.sleep(600)", ending='graph.invoke({"text": "x"})')
    server = launch("graphstep", "flow.py", *QUIETLY)
    debug.visit(server.link).expect_status("not run")
    assert not (tmp_path / "runs.txt").exists()
    debug.run()
    expect(debug.row("result")).to_contain_text("xx")
    new_tab().visit(server.link).expect_status("not run")

    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    worker = (tmp_path / "runs.txt").read_text().strip()
    for _ in range(200):
        state = subprocess.run(["ps", "-o", "stat=", "-p", worker], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return
        time.sleep(0.1)
    pytest.fail("The worker outlived the app.")


def test_streamlit_run_serves_the_same_app(launch, debug):
    server = launch("streamlit", "run", APP_FOLDER / "app.py", "--server.port", "0")
    debug.visit(server.link).expect_status("completed")
    expect(debug.button("Open your own")).to_be_visible()


def test_a_scripts_runs_are_listed_as_they_come(launch, debug, graph_file):
    graph_file(COUNTED, ending='import sys\nfor line in sys.stdin:\n    graph.invoke({"text": line.strip()})')
    server = launch("graphstep", "run", "--no-browser", "flow.py")
    debug.visit(server.link)
    expect(debug.page.get_by_text("Waiting for your script")).to_be_visible()
    print("one", file=server.process.stdin, flush=True)
    debug.expect_final("result", "oneone")
    print("two", file=server.process.stdin, flush=True)
    debug.run("Newest run")
    debug.expect_final("result", "twotwo")
    debug.choose("Recent runs", "run 1")
    expect(debug.button("Newest run")).to_be_visible()
    server.process.stdin.close()
    server.process.terminate()
