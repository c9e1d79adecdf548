"""Record one task: what its node returned, what it changed in place, and where it routed."""

import dataclasses
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from time import perf_counter
from typing import TYPE_CHECKING, Any, Literal

from langgraph.errors import GraphInterrupt, ParentCommand

from graphstep.recorder import updates
from graphstep.recorder.input_watch import InputWatch
from graphstep.recorder.recording import guarded
from graphstep.recorder.snapshot import Snapshot
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.writes import Writes, take_writes
from graphstep.trace.channels import RETURN
from graphstep.trace.run import Effect, Mutation, Task

if TYPE_CHECKING:
    from graphstep.recorder.run_recorder import RunRecorder

current_task: "ContextVar[TaskRecorder | None]" = ContextVar("graphstep_task", default=None)


class TaskRecorder:
    """The unguarded methods run for every task, and do nothing that can fail."""

    order = ""  # LangGraph merges a step's tasks sorted by this
    written: Sequence[Snapshot] = ()  # the values of `task.writes` that were accepted, in that order
    plain = False  # it ran without error, and returned a dict that holds `written` and nothing else
    effects: tuple[Effect, ...] = ()
    running = False
    error: BaseException | None = None
    handed_up: Any = None  # a subgraph's Command, which may turn out to be for this graph
    _phase: Literal["node", "write", "router"] = "node"
    _router: int | None = None
    _calling: Facts | None = None  # the code now running, if it may change something in place
    _watch: InputWatch | None = None

    def __init__(self, run: "RunRecorder", task: Task, given: Any, facts: Facts, writes: Writes) -> None:
        self.run, self.recording, self.state = run, run.recording, run.state
        self.task, self.given, self.facts = task, given, facts
        self.engine_writes = writes  # LangGraph's own list, which fills as the task runs
        self.printed: list[str] = []

    def begin(self) -> None:
        """An attempt starts. A retry policy may start several."""
        task = self.task
        if task.failure:
            task.retries += (task.failure,)
            task.failure, task.writes, task.routes = None, (), ()
            self.written, self._phase, self._router = (), "node", None
        self.running = True
        if self.facts.may_mutate or self.state.lively:
            self._enter(self.given, self.facts)
        self._started = perf_counter()

    @guarded
    def returned(self, value: Any) -> None:
        """The node has returned, and LangGraph has taken its writes from the return value, or refused to."""
        if self._calling:
            self._leave()
        self._phase = "write"
        take_writes(self, value, self.engine_writes)

    def router_begins(self, index: int, given: Any) -> None:
        blueprint = self.run.blueprint
        if blueprint.risky_reducers:
            self._check_reducers()
        self._phase, self._router = "router", index
        routers = blueprint.router_facts.get(self.task.node, ())
        if index < len(routers) and (routers[index].may_mutate or self.state.lively):
            self._enter(given, routers[index])

    @guarded
    def router_returned(self, result: Any, path_map: Mapping[Any, str] | None) -> None:
        if self._calling:
            self._leave()
        self.task.routes += updates.routes_in(result, path_map, self._router)

    def end(self, result: Any, error: BaseException | None) -> None:
        task = self.task
        task.seconds += perf_counter() - self._started
        self.running, self.error = False, error
        if self.printed:
            task.printed = "".join(self.printed)
        if error is None:
            task.outcome = "done"
        else:
            self.plain = False
        if error is not None or task.returned is None:
            self._end_unusually(result, error)

    @guarded
    def _end_unusually(self, result: Any, error: BaseException | None) -> None:
        task, encoder = self.task, self.recording.encoder
        if self._calling:
            self._leave()
        if error is None:  # a hand-built node with no writer
            task.returned = encoder.encode(result, self.state.large)
        elif isinstance(error, ParentCommand):
            task.outcome, self.handed_up = "done", error.args[0] if self._phase == "node" else None
        elif isinstance(error, GraphInterrupt):
            task.outcome, task.effects = "interrupted", self.effects
            task.interrupts = tuple(encoder.encode(pause) for pause in error.args[0])
        elif isinstance(error, Exception | SystemExit):
            task.outcome, task.failure = "failed", self.recording.failure(error)
            task.failure.origin, task.failure.router = self._phase, self._router

    def settle(self, writes: Writes) -> None:
        """Take the writes of a task that was cached, or whose subgraph sent a Command."""
        task = self.task
        if self.handed_up is not None:
            command, self.handed_up = self.handed_up, None
            take_writes(self, dataclasses.replace(command, graph=None), writes)
        elif task.outcome == "pending":
            update = {key: value for key, value in writes if key in self.run.blueprint.keys}
            take_writes(self, next((value for key, value in writes if key == RETURN), update), writes)
            task.outcome, task.routes = "cached", updates.routes_written(writes)

    def refresh(self) -> None:
        """Catch up with what the routers, and LangGraph itself, have done to the written values."""
        for snapshot in self.written:
            if not snapshot.frozen:
                state = self.state
                self.written = [state.encoder.refreshed(each, state.large) for each in self.written]
                return

    @guarded
    def _enter(self, given: Any, facts: Facts) -> None:
        state = self.state
        if state.keys and (facts.may_mutate or any(map(facts.may_reach, state.lively))):
            self._calling = facts
            node = self.run.blueprint.graph.nodes.get(self.task.node)
            if self._router is not None or not (node and node.subgraph):  # its own run sees to its input
                self._watch = InputWatch(given, facts, state)

    def _leave(self) -> None:
        facts, watch, router = self._calling, self._watch, self._router
        by: Literal["node", "router"] = "node" if router is None else "router"
        self._calling = self._watch = None
        self._sweep(facts, by)
        for key, before, after in watch.changes() if watch else ():
            self.task.mutations += (Mutation(key, by, before, after, False, router),)

    @guarded
    def _check_reducers(self) -> None:
        """To give a router a fresh state, LangGraph has just applied this task's writes to shallow copies."""
        if any(write.key in self.run.blueprint.risky_reducers for write in self.task.writes):
            self._sweep(None, "reducer")

    def _sweep(self, facts: Facts | None, by: Literal["node", "router", "reducer"]) -> None:
        """Look for changes to the state's own objects. With parallel tasks, that waits for the merge."""
        self.recording.encoder.epoch += 1
        if self.run.parallel:
            self.run.unswept = True
            return
        for key, before, after in self.state.sweep(facts):
            self.task.mutations += (
                Mutation(key, by, before, after, True, self._router if by == "router" else None),
            )
