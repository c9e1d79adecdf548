"""The plain data that a client and its worker exchange."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from graphstep.trace.values import ValueId, Values

IDLE_STEP_LIMIT = 1_000  # steps in a row that change nothing that the loop's routers read
STEP_LIMIT = 10_000

# The reducers that `Job.what_if` offers.
REDUCERS = ("replace", "operator.add", "operator.or_", "add_messages", "append", "max", "min", "keep first")

Phase: TypeAlias = Literal[
    "loading",
    "ready",  # loaded and drawn, and nothing has run
    "running",
    "paused",  # by the debugger: see `Job.pause`
    "interrupted",  # by `interrupt()` or `interrupt_before`: see `Job.interrupts`
    "finished",  # completed, failed, stopped or crashed: see `Job.trace.status` and `Job.error`
    "not-loaded",  # see `Job.error`
]


class Refused(Exception):
    """A request that was not carried out, and changed nothing. Its text is the message for the user."""


@dataclass(frozen=True)
class SourceText:
    """Code that is in no file: an upload, or the playground's. `name` ends in .py or .ipynb."""

    text: str
    name: str = "playground.py"
    graph: str | None = None  # which of several: one of `Description.choices`


@dataclass(frozen=True)
class StoredThread:
    """A thread in a checkpointer's database. `graph` is the target of its code, if that is at hand."""

    database: str = field(repr=False)  # a URL may hold a password
    thread_id: str
    graph: str | None = None
    checkpoint_id: str | None = None


Source: TypeAlias = str | SourceText | StoredThread
"""What a job opens. A string is a code target, such as "agent.py:graph"."""


@dataclass(frozen=True)
class Call:
    """The arguments of a run, as JSON data."""

    input: Any
    config: dict[str, Any] | None = None
    context: Any = None
    follow_ups: tuple[Any, ...] = ()  # the inputs of further turns on the same thread


@dataclass(frozen=True)
class Description:
    """A loaded graph."""

    name: str
    target: str  # with the name
    choices: list[str]  # the targets of the other graphs in the same place
    summary: str | None  # the file's docstring
    own_call: Call | None  # what the file itself runs the graph with
    input_schema: dict[str, Any] | None  # JSON Schema; None when there is none to be had
    context_schema: dict[str, Any] | None
    message_key: str | None  # the input key that takes chat messages
    skipped: list[str]  # what loading left out, such as "chat.py:30, which waits for input"


@dataclass(frozen=True)
class Breakpoints:
    """Where to pause. A node inside a subgraph is "outer/inner"."""

    before: frozenset[str] = frozenset()
    after: frozenset[str] = frozenset()
    keys: frozenset[str] = frozenset()  # after a step that changes one; "outer/key" inside a subgraph
    first_finding: bool = False


@dataclass(frozen=True)
class Pause:
    """A run that is held between two steps."""

    reason: Literal["before", "after", "key", "finding", "step", "fork"]
    subject: str | None  # the node, key or rule
    next: list[str]  # the nodes that run next
    within: str = ""  # the subgraph that is held, as "outer/inner"; empty at the top level
    state: dict[str, Any] = field(default_factory=dict)  # of the held graph, as JSON data, for an editor


@dataclass(frozen=True)
class Interrupt:
    """A question that `interrupt()` asks."""

    id: str
    node: str
    value: Any  # as JSON data


@dataclass(frozen=True)
class Edit:
    """A value, as JSON data, for a key. It goes through the key's reducer, if any, unless `replace`."""

    key: str
    value: Any
    replace: bool = False


@dataclass(frozen=True)
class EditPreview:
    key: str
    reducer: str | None  # the reducer that the edit goes through; None when it replaces the value
    before: Any  # as JSON data
    after: Any


@dataclass(frozen=True)
class WhatIf:
    """A key's value after each top-level step, by step index. None stands for no value."""

    values: Values  # the table of both lists: a copy of the trace's, extended
    actual: list[ValueId | None]
    imagined: list[ValueId | None]  # ends before the step at which the reducer failed, if it did
    error: str | None = None


@dataclass(frozen=True)
class Setup:
    """What a worker is to open, and how."""

    source: str | StoredThread
    config: dict[str, Any] | None
    folder: str
    environment: dict[str, str] = field(repr=False)
    interactive: bool
    save_to: str | None
    context: Any = None
    quiet: bool = False


class Mark(NamedTuple):
    """What LangGraph knew after a top-level step, beyond the state: enough to go on from there."""

    steps: int  # how many of the trace's steps lead here
    values: int  # how many of its values
    triggers: dict[str, Any]  # the channels of edges and joins
    carried: ValueId | None  # Sends, and the channels of other kinds
    finished: ValueId | None  # the writes of the next step's tasks that are already done
    stored: tuple[ValueId, ...]  # the writes to the store since the mark before
    checkpoint_id: str
    engine_step: int
    engine_stop: int
    past_gate: bool  # an `interrupt_before` of the next step has been passed
