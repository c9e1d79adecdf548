"""End a loop that would never end, through LangGraph's own recursion limit."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from graphstep.recorder.engine import steering
from graphstep.recorder.recording import Listener
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.run import Step, Task
from graphstep.trace.topology import Graph
from graphstep.worker.messages import IDLE_STEP_LIMIT, STEP_LIMIT

_RAISE_IT = "Set recursion_limit in the config to choose another limit."


@dataclass(slots=True)
class _Count:
    applies: bool
    steps: int = 0
    idle: int = 0
    deciding: set[str] = field(default_factory=set)  # the keys that have steered the idle steps


class Limits(Listener):
    def __init__(self) -> None:
        self._counts: WeakKeyDictionary[RunRecorder, _Count] = WeakKeyDictionary()

    def after_step(self, run: RunRecorder, step: Step) -> None:
        if not step.merged:
            return
        count = self._counts.get(run)
        if count is None:
            count = self._counts[run] = _Count(steering.has_default_limit(run.loop))
            if count.applies:
                steering.allow_steps(run.loop, STEP_LIMIT)  # so that `remaining_steps` tells the truth
        if not count.applies or step.kind != "superstep":
            return
        graph = run.blueprint.graph
        for task in step.tasks:
            count.deciding.update(_deciding_keys(graph, task))
        count.steps += 1
        count.idle += 1
        for key in count.deciding:
            if step.state.get(key) != step.before.get(key) or graph.keys[key].channel == "managed":
                count.idle, count.deciding = 0, set()
                break
        if count.idle >= max(IDLE_STEP_LIMIT, len(graph.nodes)):
            self._end(run, f"{count.idle:,} steps in a row changed nothing that the loop's routers read")
        elif count.steps >= STEP_LIMIT:
            self._end(run, f"it reached {STEP_LIMIT:,} steps")

    def _end(self, run: RunRecorder, why: str) -> None:
        if steering.next_nodes(run.loop):
            steering.allow_steps(run.loop, -1)
            run.recording.encoder.note_gap(f"graphstep ended the run because {why}. {_RAISE_IT}")


def _deciding_keys(graph: Graph, task: Task) -> list[str]:
    node = graph.nodes.get(task.node)
    if node is None or graph.kind != "state":
        return list(graph.keys)
    codes = [router.code for router in node.routers]
    if any(route.router is None for route in task.routes):
        codes.append(node.code)
    return [key for code in codes for key in graph.keys if code.may_read(key)]
