"""What happened: runs, their steps, and the tasks in each step."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from graphstep.trace.topology import Location
from graphstep.trace.values import ValueId

State: TypeAlias = dict[str, ValueId]
Status: TypeAlias = Literal["not-run", "running", "completed", "failed", "interrupted", "stopped"]


@dataclass(slots=True)
class Frame:
    at: Location
    function: str
    text: str


@dataclass(slots=True)
class Failure:
    type: str
    message: str
    frames: list[Frame] = field(default_factory=list)  # the user's own, outermost first
    # "write" is LangGraph taking a return value apart; "input" is it building a node's input.
    origin: Literal["node", "write", "router", "merge", "input", "limit"] = "node"
    subject: str | None = None  # the key or attribute that the exception names
    router: int | None = None  # which of the node's routers


@dataclass(slots=True)
class Write:
    """One key of an update, with its value when the node returned."""

    key: str
    value: ValueId
    accepted: bool = True  # False when no channel takes it
    overwrite: bool = False  # it was wrapped in Overwrite
    echo: bool = False  # it is the very object that the node was given
    defaulted: bool = False  # a returned schema instance took it from a default
    mismatch: str | None = None  # how it fails the key's declared type


@dataclass(slots=True)
class Mutation:
    """A change made in place. `before` or `after` is None where the key was absent."""

    key: str
    by: Literal["node", "router", "reducer"]
    before: ValueId | None
    after: ValueId | None
    shared: bool  # the object is the state's own, not the task's copy
    router: int | None = None


@dataclass(slots=True)
class Route:
    """One destination that a router, `goto` or `Send` named."""

    label: str
    target: str | None  # None when the path map lacks the label
    router: int | None = None  # None for a goto, or a Send that the node returned
    send: bool = False
    to_parent: bool = False


@dataclass(slots=True)
class Call:
    """A model or tool call."""

    kind: Literal["model", "tool"]
    name: str
    input: ValueId
    output: ValueId | None = None
    error: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    seconds: float = 0.0


@dataclass(slots=True)
class Effect:
    """A file written or a process started. Kept only for a task that was interrupted."""

    kind: Literal["file", "process"]
    subject: str
    at: Location | None


@dataclass(slots=True)
class Task:
    """One execution of a node, with its routers. The run's input is a task of START."""

    node: str
    kind: Literal["node", "send", "call"] = "node"  # "call" is a @task of the functional API
    # "cached" took its writes from the cache or from before a pause; "pending" never finished.
    outcome: Literal["pending", "done", "cached", "failed", "interrupted"] = "pending"
    payload: ValueId | None = None  # a Send's argument, or a call's or entrypoint's arguments
    returned: ValueId | None = None
    seconds: float = 0.0
    printed: str = ""
    failure: Failure | None = None
    # Tuples, so that the many tasks without any of these share one empty value.
    writes: tuple[Write, ...] = ()
    mutations: tuple[Mutation, ...] = ()
    routes: tuple[Route, ...] = ()
    calls: tuple[Call, ...] = ()
    effects: tuple[Effect, ...] = ()
    retries: tuple[Failure, ...] = ()  # the attempts before the last
    interrupts: tuple[ValueId, ...] = ()  # Interrupt objects, with `value` and `id`
    runs: "tuple[Run, ...]" = ()  # subgraphs, and graphs invoked inside the node


@dataclass(slots=True)
class Step:
    index: int
    # "resume" continues a paused thread: its one task, of START, holds the Command.
    kind: Literal["input", "resume", "superstep"]
    before: State
    state: State
    tasks: list[Task] = field(default_factory=list)  # in merge order
    # The chunks of the two stream modes, as they were when emitted.
    values: tuple[ValueId, ...] = ()
    updates: tuple[ValueId, ...] = ()
    merged: bool = False  # False when the step failed, paused or was cut short
    seconds: float = 0.0

    @property
    def is_edit(self) -> bool:
        return self.kind == "resume" and any(task.writes for task in self.tasks)


@dataclass(slots=True)
class Run:
    """One graph's steps."""

    graph: int  # an index into Trace.graphs
    steps: list[Step] = field(default_factory=list)
    status: Status = "running"
    failure: Failure | None = None
    pending: list[str] = field(default_factory=list)  # the nodes due next, when it did not complete
