import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from worker.scripts import calls, eventually, nodes_run, write_graph

from graphstep.documents import DocumentError, parse_json
from graphstep.rules import RULES
from graphstep.saved import load
from graphstep.trace.preview import preview_state
from graphstep.trace.values import Values
from graphstep.ui.opening import open_subject
from graphstep.ui.subjects import target_subject

TYPO = 'graph = chain(logs("a"), ("b", lambda state: print("noise") or {"nn": 1}))'
ASKS = """
ask = lambda name: (name, lambda state: {"log": [interrupt(name)]})
graph = chain(ask("first"), logs("gated"), ask("second"), interrupt_before=["gated"])
"""


@pytest.fixture
def check(cli):
    def run(*arguments):
        result = cli("check", *arguments, "--format", "json")
        return result.exit_code, json.loads(result.stdout)

    return run


def test_help_imports_nothing_heavy():
    code = "import sys; from graphstep.cli import main\n"
    code += "for name in ('-h', 'check', 'run', 'export'): main([name, '-h'], standalone_mode=False)\n"
    code += "assert not {'langgraph', 'streamlit', 'graphstep.worker', 'graphstep.trace'} & set(sys.modules)"
    assert "--resume" in subprocess.check_output([sys.executable, "-c", code], text=True)


def test_json_is_alone_on_standard_output(graphstep, tmp_path):
    (tmp_path / "yaml.py").write_text("")  # a file of the user's must not shadow a library in the worker
    done = graphstep("check", write_graph(tmp_path, TYPO), "--input", '{"n": 1}', "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["output"]) == (1, "noise\n", {"n": 1, "log": ["a"]})
    assert [(each["rule"], each["node"], each["key"]) for each in report["findings"]] == [
        ("dropped-key", "b", "nn")
    ]


def test_text_report(cli, tmp_path):
    result = cli("check", write_graph(tmp_path, TYPO), "--input", "{}")
    assert result.exit_code == 1 and "error[dropped-key]" in result.stdout and "flow.py:" in result.stdout


def test_a_long_value_leaves_room_for_the_other_keys_of_the_output(cli, tmp_path):
    target = write_graph(tmp_path, 'graph = chain(logs("a"))')
    lines = cli("check", target, "--input", json.dumps({"n": 10**500})).stdout.splitlines()
    (output,) = (line for line in lines if line.startswith("Output:"))
    assert output.endswith('000…, "log": ["a"]}') and len(output) < 410


def test_long_keys_that_begin_alike_both_stay_in_the_output():
    values = Values()
    state = values.add_fields([("k" * 90 + end, values.add_scalar(end * 500)) for end in "ab"])
    line = preview_state(values, state, 400)
    assert '"aaa' in line and '"bbb' in line


def test_the_files_own_input_or_none(check, tmp_path):
    body = 'graph = chain(("a", lambda state, config: {"log": [config["configurable"].get("who", "")]}))\n'
    code, report = check(write_graph(tmp_path, body))
    assert (code, report["status"]) == (0, "not-run")
    target = write_graph(tmp_path, body + 'graph.invoke({"n": 3})')
    assert check(target, "--config", '{"configurable": {"who": "me"}}')[1]["output"] == {
        "n": 3,
        "log": ["me"],
    }


def test_what_a_node_logs_to_an_open_file_is_written(check, tmp_path):
    body = 'log = open("node.log", "a")\ngraph = chain(("a", lambda state: {"n": log.write("ran")}))'
    assert check(write_graph(tmp_path, body), "--input", "{}")[0] == 0
    assert (tmp_path / "node.log").read_text() == "ran"


def test_each_resume_answers_one_interrupt(check, tmp_path):
    target = write_graph(tmp_path, ASKS)
    code, report = check(target, "--input", "{}", "--resume", '"one"')
    assert (code, report["status"]) == (0, "interrupted")
    code, report = check(
        target, "--input", "{}", "--resume", '"one"', "--resume", "null", "--resume", '"two"'
    )
    assert (code, report["status"], report["output"]) == (0, "completed", {"log": ["one", "gated", "two"]})


def test_an_answer_may_be_plain_text_or_a_file(check, tmp_path):
    (tmp_path / "answer.yaml").write_text("filed")
    answers = ["--resume", "Yes, 3/4 of it.", "--resume", "go", "--resume", "answer.yaml"]
    report = check(write_graph(tmp_path, ASKS), "--input", "{}", *answers)[1]
    assert report["output"] == {"log": ["Yes, 3/4 of it.", "gated", "filed"]}


def test_only_a_shell_is_blamed_for_quotes():
    with pytest.raises(DocumentError, match=r'double quotes \("\)\.$'):
        parse_json("{n: 1}", "The input")


def test_the_report_numbers_steps_as_its_findings_do(cli, tmp_path):
    body = 'graph = chain(("ask", lambda state: {"nn": interrupt("?")}))'
    report = cli("check", write_graph(tmp_path, body), "--input", "{}", "--resume", "yes").stdout
    assert "node ask  step 3" in report and "completed in 3 steps" in report


@pytest.mark.parametrize(("given", "option"), [(["--input", "{}"], "--resume"), ([], "--input")])
def test_an_option_is_suggested_only_where_it_applies(cli, tmp_path, given, option):
    assert option in cli("check", write_graph(tmp_path, ASKS), *given, "--save", "run.graphstep").stdout
    assert option not in cli("check", "run.graphstep").stdout
    assert option not in cli("export", "run.graphstep", "-o", "run.csv").stderr


@pytest.mark.parametrize("name", ["run.json", "run.db", "run"])
def test_the_app_opens_a_trace_of_any_name(check, tmp_path, name):
    report = check(write_graph(tmp_path, TYPO), "--input", "{}", "--save", name)
    assert check(name) == report
    assert nodes_run(open_subject(target_subject(name)).trace) == ["a", "b"]


def test_a_folder_of_traces(cli, check, tmp_path):
    (tmp_path / "out").mkdir()
    check(write_graph(tmp_path, TYPO), "--input", "{}", "--save", "out/2.graphstep")
    check(write_graph(tmp_path, 'graph = chain(logs("a"))'), "--input", "{}", "--save", "out/3.graphstep")
    result = cli("check", "out")
    assert result.exit_code == 1 and "1 of 2 passed" in result.stdout
    assert check("out")[1]["choices"] == ["out/2.graphstep", "out/3.graphstep"]
    (tmp_path / "out/1.graphstep").write_text("damaged")
    result = cli("check", "out")
    assert result.exit_code == 2 and "1.graphstep" in result.stderr and "dropped-key" in result.stdout
    (tmp_path / "flow.py").rename(tmp_path / "out/flow.py")
    assert "structure only" in cli("check", "out").stdout


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        (["chek", "main.py"], 'Did you mean "check"?'),
        (["exprot", "-o", "a.svg", "main.py"], 'Did you mean "export"?'),
        (["lint", "main.py"], "The commands are app, check"),
        (["agent", "--prot", "1"], "No such option"),
    ],
)
def test_a_misspelt_command(cli, arguments, mention):
    result = cli(*arguments)
    assert result.exit_code == 2 and mention in result.stderr


def test_the_context_reaches_a_factory(check, tmp_path):
    pytest.importorskip("langgraph_sdk.runtime")
    body = """
    def make(runtime: "ServerRuntime"):
        return chain(logs(runtime.context["tier"]))
    """
    target, context = write_graph(tmp_path, body).replace(":graph", ":make"), {"tier": "gold"}
    assert check(target, "--input", "{}", "--context", json.dumps(context))[1]["output"] == {"log": ["gold"]}
    job = open_subject(target_subject(target), suggested={"context": context}).job
    assert job.wait() and "gold" in job.trace.graph.nodes


@pytest.mark.parametrize(
    ("arguments", "mention"),
    [
        (["missing.py"], "There is no file missing.py"),
        (["missing.graphstep"], "missing.graphstep"),
        (["missing.db"], "missing.db"),
        (["~nobody-here/run.graphstep"], "~nobody-here"),
        (["~nobody-here/threads.db"], "~nobody-here"),
        (["flow.py", "--input", "{n: 1}"], "--input is not valid JSON"),
        (["flow.py", "--input", "{}", "--config", "[1]"], "--config must be a JSON object"),
        (["flow.py", "--input", "{}", "--config", '{"configurable": 1}'], '"configurable" must be'),
        (["flow.py", "--input", "{}", "--config", '{"recursion_limit": 0}'], "recursion_limit"),
        (["flow.py", "--input", "hello"], """write '"hello"'"""),
        (["flow.py", "--input", "{}", "--resume", "anser.json"], "there is no file anser.json"),
        (["flow.py", "--input", "{}", "--resume", "answer.jsno"], "neither JSON nor a file"),
        (["flow.py", "--input", "{}", "--resume", "./answer"], "neither JSON nor a file"),
        (["flow.py", "--input", "{}", "--resume", "{ok: 1}"], "a shell may have removed"),
        (["flow.py", "--input", "{}", "--resume", "False"], "true, false and null"),
        (["flow.py", "--input", "{}", "--resume", "'no'"], "double quotes"),
        (["flow.py", "--input", "{}", "--resume", ""], "is empty"),
        (["flow.py", "--thread", "1"], "--thread does not apply"),
        (["flow.py", "--save", "flow.py"], "will not overwrite"),
        (["flow.py", "--input", "{}", "--save", "nowhere/run.graphstep"], "Cannot write"),
    ],
)
def test_bad_input_gets_one_message(cli, check, tmp_path, arguments, mention):
    write_graph(tmp_path, TYPO)
    code, report = check(*arguments)
    assert (code, report["status"], calls(tmp_path)) == (2, "not-loaded", [])
    assert mention in report["error"]
    text = cli("check", *arguments)
    assert (text.exit_code, text.stdout, text.stderr) == (2, "", f"Error: {report['error']}\n")


def test_a_crash_fails_the_check(check, tmp_path):
    target = write_graph(tmp_path, 'graph = chain(logs("a"), ("b", lambda state: os._exit(0)))')
    code, report = check(target, "--input", "{}", "--save", "run.graphstep")
    assert (code, report["status"]) == (1, "failed") and "status 0 at flow.py" in report["error"]
    assert nodes_run(load(tmp_path / "run.graphstep")) == ["a"]


def test_a_saved_trace_gives_the_same_report(check, tmp_path):
    first = check(write_graph(tmp_path, TYPO), "--input", "{}", "--save", "run.graphstep")
    (tmp_path / "flow.py").unlink()
    assert check("run.graphstep") == first


def test_ctrl_c_reports_what_was_recorded(tmp_path):
    target = write_graph(
        tmp_path, 'graph = chain(logs("a"), ("b", lambda s: Path("up").touch() or time.sleep(600)))'
    )
    command = [sys.executable, "-m", "graphstep", "check", target, "--input", "{}", "--format", "json"]
    with subprocess.Popen(
        [*command, "--save", "run.graphstep"], cwd=tmp_path, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        eventually((tmp_path / "up").exists)
        assert nodes_run(load(tmp_path / "run.graphstep")) == ["a"]
        os.killpg(process.pid, signal.SIGINT)
        report = json.load(process.stdout)
    assert (process.returncode, report["status"]) == (130, "stopped")
    assert nodes_run(load(tmp_path / "run.graphstep")) == ["a", "b"]


def test_a_database_lists_its_threads_and_checks_one(check, tmp_path):
    from langgraph.checkpoint.sqlite import SqliteSaver

    target = write_graph(tmp_path, 'graph = chain(("a", lambda state: {"n": 2}))')
    names = {}
    exec((tmp_path / "flow.py").read_text(), names)
    with closing(sqlite3.connect(tmp_path / "threads.db", check_same_thread=False)) as connection:
        graph = names["graph"].copy({"checkpointer": SqliteSaver(connection)})
        graph.invoke({"n": 1}, {"configurable": {"thread_id": "ticket-7"}})
    code, report = check("threads.db")
    assert (code, [thread["id"] for thread in report["threads"]]) == (2, ["ticket-7"])
    for extra in ([], ["--graph", target]):
        code, report = check("threads.db", "--thread", "ticket-7", *extra)
        assert (code, report["output"]["n"]) == (0, 2)
        for rule in RULES:
            assert " ".join(report["gaps"]).count(rule) <= 1
    code, report = check("threads.db", "--thread", "other")
    assert code == 2 and "other" in report["error"]
    with closing(sqlite3.connect(tmp_path / "threads.db")) as connection, connection:
        connection.execute("UPDATE checkpoints SET metadata = x'81ff'")
    code, report = check("threads.db")
    assert code == 2 and "damaged" in report["error"]


def test_exports_hide_secrets_that_only_the_worker_knew(cli, tmp_path):
    target = write_graph(
        tmp_path,
        """
        os.environ["SHOP_API_KEY"] = "plum" * 3 + "-4471-orchard"
        graph = chain(("a", lambda state: {"log": ["sent " + os.environ["SHOP_API_KEY"]]}))
        """,
    )
    assert cli("check", target, "--input", "{}", "--save", "run.graphstep").exit_code == 0
    for name in ("run.html", "run.csv"):
        assert "Secrets hidden" in cli("export", target, "--input", "{}", "-o", name).stderr
    for name in ("run.html", "run.csv", "run.graphstep"):
        text = (tmp_path / name).read_text()
        assert "sent " in text and "plumplumplum" not in text


def test_export_runs_no_node_for_a_drawing_or_a_bad_name(cli, tmp_path):
    target = write_graph(tmp_path, 'graph = chain(logs("alpha"))\ngraph.invoke({"n": 1})')
    assert cli("export", target, "-o", "graph.mmd").exit_code == 0
    assert "alpha" in (tmp_path / "graph.mmd").read_text()
    assert [cli("export", target, "-o", name).exit_code for name in ("run.pdf", "nowhere/run.html")] == [2, 2]
    assert calls(tmp_path) == []
    assert (cli("export", target, "-o", "run.html").exit_code, calls(tmp_path)) == (0, ["alpha"])
