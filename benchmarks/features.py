"""The commands, and each feature through the Python API."""

import json
import sqlite3
import subprocess
import sys
from functools import partial
from pathlib import Path

import subjects
import workloads
from langgraph.checkpoint.sqlite import SqliteSaver
from timing import best_of, duration, row, seconds, table

import graphstep
from graphstep import stored
from graphstep.view.comparison import compare
from graphstep.view.export import export
from graphstep.worker.client import Job, warm_up
from graphstep.worker.messages import Call

GRAPHSTEP = Path(sys.executable).with_name("graphstep")


def command(*words, folder):
    return partial(subprocess.run, words, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def measure_commands(folder):
    file = subjects.counting_file(folder)
    table("command", "time", "times a plain import and `invoke`")
    row("`--help`", duration(*best_of(7, command(GRAPHSTEP, "--help", folder=folder))), "")
    for steps in (3, 5000):
        given = {"count": 0, "steps": steps}
        plain, check = best_of(
            7,
            command(sys.executable, "-c", f"import counting; counting.graph.invoke({given})", folder=folder),
            command(GRAPHSTEP, "check", file, "--input", json.dumps(given), folder=folder),
        )
        row(f"`check`, {steps:,} steps", duration(check), f"{check / plain:.2f}")


def measure_features(folder):
    table("trace", "save", "load", "HTML", "SVG", "CSV", "compare")
    path = folder / "run.graphstep"
    for name, trace in subjects.traces().items():
        exports = (partial(export, trace, suffix) for suffix in (".html", ".svg", ".csv"))
        actions = [
            partial(trace.save, path),
            partial(graphstep.load, path),
            *exports,
            partial(compare, trace, trace),
        ]
        row(name, *map(duration, best_of(2, *actions)))

    warm_up()
    Job(file := str(subjects.counting_file(folder))).wait()
    table("run in a worker", "load and run", "fork from the middle", "what-if")
    for steps in (10, 5000):
        row(f"{steps:,} steps", *map(duration, _in_worker(file, steps)))

    table("SQLite", "list a page of threads", "replay a 100-step thread")
    for threads in (100, 10_000):
        database = str(_database(folder / f"{threads}.db", threads))
        actions = partial(stored.list_threads, database), partial(stored.read_thread, database, "long")
        row(f"{threads:,} threads", *map(duration, best_of(3, *actions)))


def _in_worker(file, steps):
    jobs = []

    def run():
        jobs.append(Job(file))
        jobs[0].run(Call({"count": 0, "steps": steps}))
        jobs[0].wait()

    actions = run, lambda: jobs[0].fork(steps // 2).wait(), lambda: jobs[0].what_if("count", "operator.add")
    return [seconds(action) for action in actions]


def _database(path, threads):
    connection = sqlite3.connect(path, check_same_thread=False)
    connection.execute("pragma synchronous = off")
    saver = SqliteSaver(connection)
    workloads.counter(100).compile(saver).invoke({"count": 0}, {"configurable": {"thread_id": "long"}})
    latest = saver.get_tuple({"configurable": {"thread_id": "long"}})
    for number in range(threads - 1):
        saver.put(
            {"configurable": {"thread_id": f"t{number}", "checkpoint_ns": ""}}, latest.checkpoint, {}, {}
        )
    connection.close()
    return path
