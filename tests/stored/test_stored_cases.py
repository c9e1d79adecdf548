"""Every labelled case, run through a real checkpointer and then judged from what that stored."""

import asyncio
from contextlib import suppress

import pytest
from graph_files import CASES, graph_in, label_of, serious
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

import graphstep
from graphstep.rules import RULES
from graphstep.stored import read_thread
from graphstep.stored.reading import NEED_CODE, UNSUPPORTED

# What a stored thread must find whenever the live run does, given the code.
IN_PART = {"dropped-key", "wrong-type", "goto-and-edge", "unknown-route", "node-error"}
SUPPORTED = RULES.keys() - {*UNSUPPORTED, *IN_PART}


async def run_stored(graph, label, address):
    config = label.get("config") or {}
    config |= {"configurable": config.get("configurable", {}) | {"thread_id": "t"}}
    async with AsyncSqliteSaver.from_conn_string(address) as saver:
        await saver.conn.execute("PRAGMA synchronous = OFF")
        with graphstep.watch() as traces, suppress(Exception):
            stored = graph.copy({"checkpointer": saver})
            await stored.ainvoke(label["input"], config, context=label.get("context"), durability="sync")
    return traces[0]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_stored_case_gives_no_false_alarm_and_misses_no_supported_rule(case, sqlite):
    graph = graph_in(case)
    live = asyncio.run(run_stored(graph, label_of(case), sqlite.address))
    with_code, bare = read_thread(sqlite.address, "t", graph=graph), read_thread(sqlite.address, "t")
    for trace in (with_code, bare):
        # A real failure whose cause is not stored is still reported, as the failure that it is.
        extra = {rule for rule, *_ in set(serious(trace)) - set(serious(live))}
        extra -= set(label_of(case).get("also_ok", []))
        assert extra <= ({"node-error", "missing-key"} if live.status == "failed" else set())
        assert not [gap for gap in trace.gaps if "bug in graphstep" in gap]
    # A change in place is not stored, so neither is what a reducer then made of it.
    mutated = {change.key for step in live.steps for task in step.tasks for change in task.mutations}
    supported = {found for found in serious(live) if found[0] in SUPPORTED and found[2] not in mutated}
    assert supported <= set(serious(with_code))
    assert not {found.rule for found in bare.findings} & {*NEED_CODE, *UNSUPPORTED}
