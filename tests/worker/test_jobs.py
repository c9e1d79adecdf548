"""Loading, running, stopping and crashing."""

import gc
import subprocess
import sys
from pathlib import Path

import pytest
from worker.scripts import calls, eventually, nodes_run, settled, write_graph

from graphstep.worker import process
from graphstep.worker.client import Job
from graphstep.worker.messages import Call, Refused, SourceText

HANGS = {
    "sleeping": "time.sleep(600)",
    "spinning": "while True: pass",
    "holding the GIL": "sum(range(10**15))",
}


def hanging(how):
    return f"""
    def hang(state):
        print("hanging")
        Path("pid.part").write_text(str(os.getpid())); os.rename("pid.part", "pid")
        {HANGS[how]}
    graph = chain(logs("a"), hang)
    """


def worker_in(folder):
    eventually((folder / "pid").exists)
    return int((folder / "pid").read_text())


def is_gone(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] in ("", "Z")


def test_loading_describes_and_runs_nothing(load, tmp_path):
    job = settled(
        load("""
        from dataclasses import dataclass
        class Chat(MessagesState):
            lock: threading.Thread
            tries: int
        @dataclass
        class Context:
            user: str
            plan: str = "free"
        builder = StateGraph(Chat, context_schema=Context).add_node(*logs("a")).add_edge(START, "a")
        graph = builder.compile()
        other = chain(logs("b"))
        graph.invoke({"messages": [("user", "hi")]})
        """)
    )
    described = job.description
    assert (job.phase, job.trace.status, calls(tmp_path)) == ("ready", "not-run", [])
    assert (described.name, described.choices, described.message_key) == (
        "graph",
        ["flow.py:other"],
        "messages",
    )
    assert described.own_call.input == {"messages": [{"role": "user", "content": "hi"}]}
    assert list(described.input_schema["properties"]) == ["messages", "lock", "tries"]
    assert described.input_schema["properties"]["tries"]["type"] == "integer"
    assert described.context_schema["required"] == ["user"]


def test_form_of_a_pydantic_state_keeps_defaults_and_bounds(load):
    job = load("""
    from pydantic import BaseModel, Field
    class Order(BaseModel):
        item: str
        count: int = Field(2, ge=1, description="How many")
    graph = chain(logs("a"), state=Order)
    """)
    schema = settled(job).description.input_schema
    count = schema["properties"]["count"]
    assert (schema["required"], count["default"], count["minimum"]) == (["item"], 2, 1)


def test_no_input_anywhere_leaves_it_ready(load):
    job = load('graph = chain(logs("a"))')
    job.run()
    assert settled(job).phase == "ready"
    job.run(Call({"n": 1}))
    assert settled(job).trace.output == {"n": 1, "log": ["a"]}
    with pytest.raises(Refused, match="already run"):
        job.run(Call({"n": 1}))


def test_chat_input_becomes_messages_without_add_messages(run):
    body = """
    from langchain_core.messages import AnyMessage
    class Chat(TypedDict):
        history: Annotated[list[AnyMessage], operator.add]
        said: str
    graph = chain(("echo", lambda state: {"said": state["history"][-1].content}), state=Chat)
    """
    job = run(body, {"history": [{"role": "user", "content": "hi"}]})
    assert (job.description.message_key, job.trace.output["said"]) == ("history", "hi")


def test_each_job_loads_the_code_afresh_and_sees_changes(load, tmp_path):
    broken = settled(load("graph = chain(missing)"))
    assert (broken.phase, broken.trace, broken.changed_files()) == ("not-loaded", None, [])
    assert "NameError" in broken.error
    fixed = settled(load('graph = chain(logs("fixed"))'))
    assert broken.changed_files() == [tmp_path / "flow.py"]
    assert ("fixed" in fixed.trace.graph.nodes, fixed.changed_files()) == (True, [])


def test_prints_and_input_leave_the_channel_alone(run):
    job = run("""
    def noisy(state):
        print("said"); os.write(1, b"\\0raw" * 9); sys.__stdout__.write("direct"); os.system("echo shell")
        return {"log": [os.read(0, 9).decode()]}
    def ask(state):
        input("name? ")
    graph = chain(noisy, ask)
    """)
    assert job.trace.steps[1].tasks[0].printed == "said\n"
    assert job.trace.state_at(1)["log"] == [""]
    assert "no keyboard" in job.trace.failure.message


@pytest.mark.parametrize("how", HANGS)
def test_stop_ends_a_hung_node_and_keeps_the_steps(load, tmp_path, how):
    job = load(hanging(how))
    job.run(Call({"n": 0}))
    pid = worker_in(tmp_path)
    eventually(lambda: job.trace and len(job.trace.steps) == 2)
    assert job.phase == "running"
    job.stop()
    assert (job.phase, job.trace.status, job.trace.state_at(1)["log"]) == ("finished", "stopped", ["a"])
    if how != "holding the GIL":
        (task,) = job.trace.steps[-1].tasks
        assert (task.node, task.outcome, task.printed) == ("hang", "pending", "hanging\n")
    eventually(lambda: is_gone(pid))


def test_stop_inside_a_subgraph_keeps_its_steps(load, tmp_path):
    job = load(hanging("sleeping") + 'graph = chain(("inner", graph))')
    job.run(Call({"n": 0}))
    worker_in(tmp_path)
    job.stop()
    assert nodes_run(job.trace) == ["inner/a", "inner/hang", "inner"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("ctypes.string_at(0)", "Segmentation fault"), ("os._exit(3)", "status 3"), ("os.abort()", "Aborted")],
)
def test_a_crash_names_its_cause_and_line(run, load, line, cause):
    job = run(f'def boom(state):\n    {line}\ngraph = chain(logs("a"), boom)')
    assert cause in job.error and line in job.error and "flow.py:" in job.error
    assert (job.trace.status, nodes_run(job.trace)) == ("failed", ["a", "boom"])
    assert [finding.node for finding in job.trace.findings] == ["boom"]

    loading = settled(load(f'{line}\ngraph = chain(logs("a"))'))
    assert loading.phase == "not-loaded" and cause in loading.error and line in loading.error


@pytest.mark.parametrize("prefix", ["", "async "])
def test_sys_exit_in_a_node_is_its_failure(run, prefix):
    failure = run(f"{prefix}def leave(state):\n    sys.exit('bye')\ngraph = chain(leave)").trace.failure
    assert (failure.type, failure.message, failure.frames[-1].text) == (
        "SystemExit",
        "bye",
        "sys.exit('bye')",
    )


def test_a_job_that_nobody_keeps_ends_with_its_children(run, tmp_path):
    job = run("""
    child = lambda state: {"n": subprocess.Popen(["sleep", "600"]).pid, "log": [str(os.getpid())]}
    graph = chain(("child", child))
    """)
    pids = [job.trace.output["n"], int(job.trace.output["log"][0])]
    assert not any(map(is_gone, pids))
    del job
    gc.collect()
    eventually(lambda: all(map(is_gone, pids)))


@pytest.mark.parametrize("start", ["pass", "warm_up()"])
def test_no_worker_outlives_a_killed_client(tmp_path, start):
    target = write_graph(tmp_path, hanging("holding the GIL"))
    code = f"from graphstep.worker.client import *; from graphstep.worker.messages import *; {start}"
    code += f"; job = Job({target!r}); job.run(Call({{'n': 0}})); job.wait()"
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path) as client:
        pid = worker_in(tmp_path)
        client.kill()
    eventually(lambda: is_gone(pid))


def test_spares_serve_where_forking_is_unsafe(run, monkeypatch):
    spares = process._Spares(process._spawn, 2)
    monkeypatch.setattr(process, "_supply", spares)
    monkeypatch.setenv("SET_AFTER_THE_SPARE", "yes")
    job = run('graph = chain(("env", lambda state: {"log": [os.environ["SET_AFTER_THE_SPARE"]]}))')
    assert job.trace.output["log"] == ["yes"]
    eventually(lambda: len(spares._waiting) == 2)
    for spare in spares._waiting:
        spare.close()
        list(spare.events())


def test_old_idle_workers_are_ended_and_their_runs_kept(run):
    jobs = [run('graph = chain(logs("a"))') for _ in range(15)]
    assert (jobs[0].alive, jobs[-1].alive, jobs[0].trace.status) == (False, True, "completed")
    assert settled(jobs[0].fork(0)).pause.next == ["a"]


def test_source_text_runs_under_a_time_limit():
    text = "from langgraph.graph import *\ndef spin(state):\n    while True: pass\n"
    text += "graph = StateGraph(dict).add_node(spin).add_edge(START, 'spin').compile()"
    job = Job(SourceText(text), time_limit=2)
    job.run(Call({"n": 0}))
    assert settled(job).trace.status == "stopped"
    assert "limit of 2 seconds at playground.py:3" in job.error
    (file,) = job.trace.sources
    del job
    eventually(lambda: gc.collect() >= 0 and not Path(file).exists())


def test_bad_source_text_gets_a_message():
    assert settled(Job(SourceText("def f(:\n"))).error.startswith("playground.py:1: SyntaxError")
    looping = settled(Job(SourceText("while True: pass\ngraph = 1", "../up.py"), time_limit=0.3))
    assert looping.phase == "not-loaded" and "up.py:1" in looping.error
    with pytest.raises(Refused, match="neither"):
        Job(SourceText("", "notes.txt"))


def test_the_files_own_messages_are_offered_as_a_person_would_type_them(tmp_path):
    (path := tmp_path / "chat.py").write_text(
        "from langchain_core.messages import HumanMessage\n"
        "from langgraph.graph import START, MessagesState, StateGraph\n"
        "graph = StateGraph(MessagesState).add_node('n', lambda state: None).add_edge(START, 'n').compile()\n"
        "graph.invoke({'messages': [HumanMessage('one'), ('user', 'two')]})\n"
    )
    (job := Job(str(path))).wait()
    typed = [{"role": "user", "content": text} for text in ("one", "two")]
    assert job.description.own_call.input == {"messages": typed}
    job.close()
