"""The user's checkpointer and store are read, and never written."""

import sqlite3
import subprocess
import sys

import pytest
from worker.scripts import settled, write_graph

SAVERS = {
    "sync": """
    from langgraph.checkpoint.sqlite import SqliteSaver
    graph = chain(logs("a"), checkpointer=SqliteSaver(sqlite3.connect("threads.db", check_same_thread=False)))
    """,
    "async": """
    from contextlib import asynccontextmanager
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
    @asynccontextmanager
    async def graph():
        async with AsyncSqliteSaver.from_conn_string("threads.db") as saver:
            yield chain(logs("a"), checkpointer=saver)
    """,
}
THREAD = {"configurable": {"thread_id": "t"}}


def run_for_real(folder, body, statement):
    write_graph(folder, body, "real.py")
    subprocess.run([sys.executable, "-c", f"from real import *; {statement}"], cwd=folder, check=True)


def dump(database):
    with sqlite3.connect(database) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("kind", SAVERS)
def test_a_thread_goes_on_from_the_database_and_leaves_it_alone(run, tmp_path, kind):
    assert run(SAVERS[kind], config=THREAD).trace.output["log"] == ["a"]
    assert len(dump(tmp_path / "threads.db")) == 2  # not even its tables were made

    run_for_real(tmp_path, SAVERS["sync"], f"graph.invoke({{'n': 7}}, {THREAD})")
    before = dump(tmp_path / "threads.db")
    job = run(SAVERS[kind], {"log": ["again"]}, THREAD)
    job.follow_up({"log": ["more"]})
    assert settled(job).trace.output == {"n": 7, "log": ["a", "again", "a", "more", "a"]}
    assert run(SAVERS[kind]).trace.output["log"] == ["a"]
    assert dump(tmp_path / "threads.db") == before


def test_a_graph_called_inside_a_node_keeps_off_its_own_checkpointer(run):
    job = run(f"""
    theirs = InMemorySaver()
    inner = chain(logs("in"), checkpointer=theirs)
    def outer(state):
        inner.invoke({{"n": 1}}, {THREAD})
        inner.update_state({THREAD}, {{"n": 2}})
        return {{"n": inner.get_state({THREAD}).values["n"], "log": [str(len(list(theirs.list(None))))]}}
    graph = chain(outer)
    """)
    assert job.trace.output == {"n": 2, "log": ["0"]}


@pytest.mark.parametrize("store", ["InMemoryStore()", "SqliteStore(sqlite3.connect(':memory:', **OPTIONS))"])
def test_a_store_shows_its_own_items_under_the_runs_writes(run, store):
    job = run(f"""
    from langgraph.store.memory import InMemoryStore
    from langgraph.store.sqlite import SqliteStore
    OPTIONS = dict(check_same_thread=False, isolation_level=None)
    def filled(store):
        for key in "abc":
            store.put(("notes",), key, {{"v": "old"}})
        return store
    theirs = filled({store})
    def listing(store):
        return " ".join(sorted(item.key + "=" + item.value["v"] for item in store.search(("notes",))))
    def use(state, *, store):
        store.put(("notes",), "a", {{"v": "new"}}); store.delete(("notes",), "b")
        store.put(("x",), "d", {{}})
        seen = [listing(store), str(store.get(("notes",), "b")), str(store.list_namespaces())]
        return {{"log": [*seen, listing(theirs)]}}
    graph = chain(use, store=theirs)
    """)
    assert job.trace.output["log"] == ["a=new c=old", "None", "[('notes',), ('x',)]", "a=old b=old c=old"]


def test_a_lock_in_the_state_runs_just_where_it_would(run):
    body = """
    class Held(State):
        lock: object
    graph = chain(("take", lambda state: {"lock": threading.Lock()}),
                  ("ask", lambda state: {"n": interrupt("?")}), state=Held, checkpointer=%s)
    """
    job = run(body % None)
    job.answer({job.interrupts[0].id: 4})
    assert (settled(job).trace.output["n"], job.trace.config) == (4, None)
    assert "serializable" in run(body % "InMemorySaver()").trace.failure.message


def test_a_long_run_still_resumes_from_its_whole_state(run):
    job = run("""
    builder = StateGraph(State)
    builder.add_node("work", lambda state: {"n": state["n"] + 1, "log": [os.urandom(5000).hex()]})
    builder.add_node("ask", lambda state: {"n": len(state["log"]) + interrupt("?")}).add_edge(START, "work")
    builder.add_conditional_edges("work", lambda state: "work" if state["n"] < 600 else "ask")
    graph = builder.compile(checkpointer=InMemorySaver())
    """)
    job.answer({job.interrupts[0].id: 1})
    assert settled(job).trace.output["n"] == 601


def test_a_lent_checkpointer_does_not_change_a_retried_subgraph(run):
    job = run("""
    from langgraph.types import RetryPolicy
    seen = []
    def flaky(state):
        seen.append("flaky")
        if seen.count("flaky") == 1:
            raise ConnectionError
        return {"log": list(seen)}
    inner = chain(("first", lambda state: seen.append("first")), flaky)
    builder = StateGraph(State)
    builder.add_node("inner", inner, retry_policy=RetryPolicy(initial_interval=0, jitter=False))
    graph = builder.add_edge(START, "inner").compile()
    """)
    assert job.trace.output["log"] == ["first", "flaky", "first", "flaky"]
