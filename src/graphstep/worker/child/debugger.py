"""Hold a run between two steps. It simply blocks there, so pausing changes nothing in the run."""

import threading
from collections.abc import Callable
from dataclasses import replace

from graphstep.recorder.engine import steering
from graphstep.recorder.recording import Listener, Recording
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.restore import to_json
from graphstep.trace.run import Step
from graphstep.worker.child.budget import Budget
from graphstep.worker.messages import Breakpoints, Pause, Refused

_NONE = Breakpoints()


class Debugger(Listener):
    def __init__(
        self, recording: Recording, rest: Callable[[Pause], None], obey_next: Callable[[], None]
    ) -> None:
        self.breakpoints = _NONE
        self._recording, self._rest, self._obey_next = recording, rest, obey_next
        self._held: tuple[RunRecorder, Pause] | None = None
        self._one_at_a_time = threading.Lock()  # parallel subgraphs wait here while another is held
        self._step_depth: int | None = None  # pause after the next step this deep in subgraphs, or less
        self._known_findings: set[tuple[str, str | None, str | None]] = set()
        self._judging = Budget(1.0, 0.2)

    def step_from(self, depth: int | None) -> None:
        self._step_depth = depth

    def after_step(self, run: RunRecorder, step: Step) -> None:
        if not step.merged or (self._step_depth is None and self.breakpoints == _NONE and not self._held):
            return
        with self._one_at_a_time:
            if pause := self._pause_after(run, step):
                self.hold(run, pause)

    def hold(self, run: RunRecorder, pause: Pause) -> None:
        path = _path_of(run)
        upcoming = [_joined(path, node) for node in steering.next_nodes(run.loop)]
        self._held, self._step_depth = (run, replace(pause, next=upcoming, within="/".join(path))), None
        run.run.pending = steering.next_nodes(run.loop)
        self._rest(self.current_pause())
        while self._held:
            self._obey_next()
        run.run.pending = []

    def release(self, stepping: bool) -> bool:
        """False when no run is held."""
        held, self._held = self._held, None
        if held and stepping:
            self._step_depth = len(_path_of(held[0]))
        return held is not None

    def held_run(self) -> RunRecorder:
        if self._held is None:
            raise Refused("The run is not paused.")
        return self._held[0]

    def current_pause(self) -> Pause:
        assert self._held
        run, pause = self._held
        with self._recording.lock:
            values = self._recording.trace.values
            return replace(pause, state={key: to_json(values, value) for key, value in run.state.ids.items()})

    def _pause_after(self, run: RunRecorder, step: Step) -> Pause | None:
        wanted, path = self.breakpoints, _path_of(run)
        if wanted.first_finding and not path and (rule := self._new_finding()):
            return Pause("finding", rule, [])
        if step.kind == "superstep":
            for task in step.tasks:
                if (node := _joined(path, task.node)) in wanted.after:
                    return Pause("after", node, [])
            for key in run.blueprint.graph.keys:
                if _joined(path, key) in wanted.keys and step.state.get(key) != step.before.get(key):
                    return Pause("key", _joined(path, key), [])
        stepping = self._step_depth is not None and len(path) <= self._step_depth
        # A resumed step was announced before its interrupt.
        upcoming = (
            steering.next_nodes(run.loop) if stepping or (wanted.before and step.kind != "resume") else []
        )
        for name in upcoming:
            if (node := _joined(path, name)) in wanted.before:
                return Pause("before", node, [])
        return Pause("step", None, []) if stepping and upcoming else None

    def _new_finding(self) -> str | None:
        """Judging reads the whole trace, so in a very long run the pause may come some steps late."""
        from graphstep.rules import judge

        if not self._judging.allows():
            return None
        with self._judging, self._recording.lock:
            trace = replace(self._recording.trace)
            judge(trace)
        causes = [
            (finding.rule, finding.node, finding.key)
            for finding in trace.findings
            if finding.fails_check and finding.step is not None
        ]
        new = [cause for cause in causes if cause not in self._known_findings]
        self._known_findings.update(new)
        return new[0][0] if new else None


def _path_of(run: RunRecorder) -> list[str]:
    return [*_path_of(run.parent.run), run.parent.task.node] if run.parent else []


def _joined(path: list[str], name: str) -> str:
    return "/".join([*path, name])
