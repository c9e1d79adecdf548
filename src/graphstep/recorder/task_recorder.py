"""Record one task: what its node returned, what it changed in place, and where it routed."""

import dataclasses
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from time import perf_counter
from typing import TYPE_CHECKING, Any, Literal

from langgraph.errors import GraphInterrupt, ParentCommand

from graphstep.recorder import updates
from graphstep.recorder.input_watch import InputWatch, fields_of
from graphstep.recorder.recording import guarded
from graphstep.recorder.snapshot import Snapshot
from graphstep.recorder.source.facts import Facts
from graphstep.trace.run import Effect, Mutation, Task, Write
from graphstep.trace.topology import ROOT, START

if TYPE_CHECKING:
    from graphstep.recorder.run_recorder import RunRecorder

current_task: "ContextVar[TaskRecorder | None]" = ContextVar("graphstep_task", default=None)

_RETURN = "__return__"
Writes = Iterable[tuple[str, Any]]


class TaskRecorder:
    def __init__(self, run: "RunRecorder", task: Task, given: Any, facts: Facts, writes: Writes) -> None:
        self.run, self.recording, self.state = run, run.recording, run.state
        self.task, self.given, self.facts = task, given, facts
        self.engine_writes = writes  # LangGraph's own list, which fills as the task runs
        self.order = ""  # LangGraph merges a step's tasks sorted by this
        self.written: list[tuple[str, Snapshot]] = []
        self.effects: list[Effect] = []
        self.printed: list[str] = []
        self.running = False
        self.error: BaseException | None = None
        self.handed_up: Any = None  # a subgraph's Command, which may turn out to be for this graph
        self._phase: Literal["node", "write", "router"] = "node"
        self._router: int | None = None
        self._calling: Facts | None = None
        self._watch: InputWatch | None = None
        self._started = 0.0

    @guarded
    def begin(self) -> None:
        """An attempt starts. A retry policy may start several."""
        task = self.task
        if task.failure:
            task.retries += (task.failure,)
            task.failure, task.writes, task.routes, self.written = None, (), (), []
        self.running, self._phase, self._router = True, "node", None
        self._enter(self.given, self.facts)
        self._started = perf_counter()

    @guarded
    def returned(self, value: Any) -> None:
        """The node has returned, and LangGraph has taken its writes from the return value, or refused to."""
        self._leave("node")
        self._phase = "write"
        self.take_writes(value, self.engine_writes)

    def settle(self, writes: Writes, *, cached: bool) -> None:
        """Take the writes of a task that was cached, or whose subgraph sent a Command."""
        task = self.task
        if self.handed_up is not None:
            command, self.handed_up = self.handed_up, None
            self.take_writes(dataclasses.replace(command, graph=None), writes)
        elif cached and task.outcome == "pending":
            plans = self.run.blueprint.keys
            results = [value for key, value in writes if key == _RETURN]
            self.take_writes(
                results[0] if results else {key: value for key, value in writes if key in plans}, writes
            )
            task.outcome = "cached"
            task.routes = updates.routes_written(writes)

    def take_writes(self, value: Any, writes: Writes) -> None:
        task, plans, encoder, state = self.task, self.run.blueprint.keys, self.recording.encoder, self.state
        given = fields_of(self.given) if task.node != START else {}
        offers = (
            updates.updates_in(value)
            if self.run.blueprint.graph.kind == "state" and task.kind != "call"
            else []
        )
        defaulted = {
            key
            for offer in offers
            if type(offer) is not dict
            for key in updates.defaulted_in(offer, self.given, self.facts)
        }
        found, accepted = [], set()
        for key, wrapped in writes:
            plan = plans.get(key)
            if plan is None:
                continue
            accepted.add(key)
            if plan.key.channel == "managed":  # passed along with the whole state, and ignored
                continue
            overwrite, item = updates.unwrap_overwrite(wrapped)
            snapshot = encoder.snapshot(item, state.large)
            self.written.append((key, snapshot))
            write = Write(key, snapshot.id, True, overwrite, given.get(key, self) is item, key in defaulted)
            if plan.check_write and snapshot.id != state.ids.get(key):
                write.mismatch = plan.check_write.mismatch(snapshot.beyond(state.snapshots.get(key)))
            found.append(write)
        for offer in offers if ROOT not in plans else ():
            for key, item in updates.dropped_from(offer, accepted):
                found.append(
                    Write(key, encoder.encode(item, state.large), False, echo=given.get(key, self) is item)
                )
        task.writes = tuple(found)
        task.returned = encoder.encode(value, state.large, [snapshot for _, snapshot in self.written])
        if type(value) is not dict:
            task.routes = updates.jumps_in(value)

    @guarded
    def router_begins(self, index: int, given: Any) -> None:
        # To give the router a fresh state, LangGraph has just applied this task's writes to copies.
        plans = self.run.blueprint.keys
        if any(plans[key].reducer_may_mutate for key, _ in self.written):
            self._sweep(None, "reducer")
        self._phase, self._router = "router", index
        self._enter(given, self.run.blueprint.router_facts[self.task.node][index])

    @guarded
    def router_returned(self, result: Any, path_map: Mapping[Any, str] | None) -> None:
        self._leave("router")
        self.task.routes += tuple(updates.routes_in(result, path_map, self._router))

    @guarded
    def end(self, result: Any, error: BaseException | None) -> None:
        task = self.task
        task.seconds += perf_counter() - self._started
        self.running, self.error = False, error
        self._leave("node" if self._router is None else "router")
        task.printed = "".join(self.printed)
        if error is None:
            task.outcome = "done"
            if task.returned is None and result is not None:
                task.returned = self.recording.encoder.encode(result, self.state.large)
        elif isinstance(error, ParentCommand):
            task.outcome, self.handed_up = "done", error.args[0] if self._phase == "node" else None
        elif isinstance(error, GraphInterrupt):
            task.outcome, task.effects = "interrupted", tuple(self.effects)
            task.interrupts = tuple(self.recording.encoder.encode(pause) for pause in error.args[0])
        elif isinstance(error, Exception | SystemExit):
            task.outcome, task.failure = "failed", self.recording.failure(error)
            task.failure.origin, task.failure.router = self._phase, self._router

    def _enter(self, given: Any, facts: Facts) -> None:
        state = self.state
        if state.keys and (facts.may_mutate or (state.lively and any(map(facts.may_reach, state.lively)))):
            self._calling = facts
            self._watch = (
                None if self.task.node in self.run.subgraph_nodes else InputWatch(given, facts, state)
            )

    def _leave(self, by: Literal["node", "router"]) -> None:
        facts, watch = self._calling, self._watch
        if facts is None:
            return
        self._calling = self._watch = None
        self._sweep(facts, by)
        if watch:
            self.task.mutations += tuple(
                Mutation(key, by, before, after, False, self._router)
                for key, before, after in watch.changes()
            )

    def _sweep(self, facts: Facts | None, by: Literal["node", "router", "reducer"]) -> None:
        """Look for changes to the state's own objects. With parallel tasks, that waits for the merge."""
        self.recording.encoder.epoch += 1
        if self.run.parallel:
            self.run.unswept = True
            return
        state = self.state
        changes = state.sweep([key for key in state.snapshots if facts is None or facts.may_reach(key)])
        if changes:  # other keys may hold the same objects
            changes += state.sweep(list(state.snapshots))
            router = self._router if by == "router" else None
            self.task.mutations += tuple(
                Mutation(key, by, before, after, True, router) for key, before, after in changes
            )
        state.vouch()
