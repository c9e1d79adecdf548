import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypedDict

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langgraph.graph import END, START, StateGraph
from langgraph.pregel import main

import graphstep
from graphstep.recorder.encoder import Encoder


class State(TypedDict):
    value: Any


def one_node(node):
    builder = StateGraph(State).add_node("node", node).add_edge(START, "node")
    return builder.add_conditional_edges("node", lambda state: END).compile()


ECHO = one_node(lambda state: {"value": state["value"]})


def test_objects_and_exceptions_keep_their_identity():
    value, error = [{}], ValueError()

    def fail(state):
        raise error

    with graphstep.watch() as traces:
        assert ECHO.invoke({"value": value})["value"] is value
        with pytest.raises(ValueError) as raised:
            one_node(fail).invoke({"value": 1})
    assert raised.value is error
    assert [trace.status for trace in traces] == ["completed", "failed"]


def test_the_users_callbacks_see_the_same_events_and_no_handler_of_ours():
    class Spy(BaseCallbackHandler):
        def __init__(self):
            self.events = []

        def on_chain_start(self, serialized, inputs, *, name=None, tags=None, **kwargs):
            self.events.append((name, inputs, tags))

        def on_chain_end(self, outputs, **kwargs):
            self.events.append(outputs)

    graph = one_node(lambda state, config: {"value": len(config["callbacks"].handlers)})
    plain, watched = Spy(), Spy()
    graph.invoke({"value": 0}, {"callbacks": [plain]})
    with graphstep.watch():
        graph.invoke({"value": 0}, {"callbacks": [watched]})
    assert watched.events == plain.events


def test_runs_in_threads_and_tasks_each_get_a_trace():
    async def together():
        await asyncio.gather(*(ECHO.ainvoke({"value": number}) for number in range(8, 16)))

    with graphstep.watch() as traces, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: ECHO.invoke({"value": number}), range(8)))
        asyncio.run(together())
    assert sorted(trace.output["value"] for trace in traces) == list(range(16))


def test_watches_in_different_threads_keep_to_their_own_runs():
    both_open = threading.Barrier(2)

    def watched(number):
        with graphstep.watch() as traces:
            both_open.wait()
            ECHO.invoke({"value": number})
            both_open.wait()
        return [trace.output["value"] for trace in traces]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(watched, [1, 2])) == [[1], [2]]


def test_nested_watches_and_record_share_a_run():
    with graphstep.watch() as outer, graphstep.watch() as inner:
        trace = graphstep.record(ECHO, {"value": 1})
    assert outer == inner == [trace]


def test_a_stream_that_is_dropped_is_stopped():
    with graphstep.watch() as traces:
        chunks = ECHO.stream({"value": 1}, stream_mode="values")
        next(chunks)
        chunks.close()
    assert traces[0].status == "stopped"


def test_everything_is_put_back():
    before = (main.SyncPregelLoop, main.AsyncPregelLoop, sys.stdout, sys.stderr)
    with graphstep.watch() as traces:
        pass
    ECHO.invoke({"value": 1})
    assert (before, traces) == ((main.SyncPregelLoop, main.AsyncPregelLoop, sys.stdout, sys.stderr), [])


def test_a_fault_in_the_recorder_never_reaches_the_run(monkeypatch):
    monkeypatch.setattr(Encoder, "snapshot", lambda *args: 1 / 0)
    with graphstep.watch() as traces:
        assert ECHO.invoke({"value": [1]}) == {"value": [1]}
    assert "bug in graphstep" in traces[0].gaps[0]


def test_importing_is_light():
    code = (
        "import sys, graphstep; assert 'langgraph' not in sys.modules; graphstep.record; "
        "assert not {'streamlit', 'pandas'} & sys.modules.keys()"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
