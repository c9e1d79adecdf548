"""What recording costs, beside a plain `invoke` and `InMemorySaver`."""

import asyncio
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import workloads
from langgraph.checkpoint.memory import InMemorySaver
from timing import best_of, duration, row, table

import graphstep

CONFIG = {"recursion_limit": 1_000_000, "configurable": {"thread_id": "1"}}


def ways_to_run(workload, scale):
    builder, given = workload(scale)
    graph = builder.compile()

    def invoke(graph):
        if workload is workloads.asynchronous:
            return asyncio.run(graph.ainvoke(given, CONFIG))
        return graph.invoke(given, CONFIG)

    def watch():
        with graphstep.watch():
            invoke(graph)

    return {
        "plain": lambda: invoke(graph),
        "record": lambda: graphstep.record(graph, given, CONFIG),
        "watch": watch,
        "saver": lambda: invoke(graph.copy({"checkpointer": InMemorySaver()})),
    }


def peak_memory(workload, scale, way):
    """Of a fresh process, in the unit that the system uses."""
    return int(subprocess.check_output([sys.executable, __file__, workload.__name__, str(scale), way]))


def measure(scale):
    # At ten times the size, the saver would need more memory than most machines have.
    ways = ["plain", "record", "watch", "saver"] if scale == 1 else ["plain", "record"]
    names = {"record": "`record`", "watch": "`watch`", "saver": "`InMemorySaver`"}
    table(f"workload ×{scale}", "plain", *(names[way] for way in ways[1:]), "peak memory", "trace file")
    for workload in workloads.WORKLOADS:
        run = ways_to_run(workload, scale)
        plain, *others = best_of(7 if scale == 1 else 3, *(run[way] for way in ways[:3]))
        others += best_of(1, *(run[way] for way in ways[3:]))
        trace = run["record"]()
        assert (trace.status, trace.gaps) == ("completed", []), trace
        with tempfile.TemporaryDirectory() as folder:
            trace.save(path := Path(folder, "run.graphstep"))
            size = f"{path.stat().st_size / 1e6:.2f} MB"
        memory = peak_memory(workload, scale, "record") / peak_memory(workload, scale, "plain")
        row(
            workload.__name__,
            duration(plain),
            *(f"{time / plain:.2f}" for time in others),
            f"{memory:.2f}",
            size,
        )


if __name__ == "__main__":
    name, scale, way = sys.argv[1:]
    ways_to_run(getattr(workloads, name), int(scale))[way]()
    status = Path("/proc/self/status")  # Linux's ru_maxrss starts from the parent's peak
    own_peak = status.read_text().partition("VmHWM:")[2].split()[0] if status.exists() else None
    print(own_peak or resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
