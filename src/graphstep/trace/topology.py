"""What a graph is before it runs: its nodes, edges and keys, and what its source shows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

START = "__start__"
END = "__end__"
ROOT = "__root__"  # the only key of a state that is not a mapping
_SPECIAL = {START: "START", END: "END", ROOT: "(whole state)"}


@dataclass(frozen=True, slots=True)
class Location:
    file: str
    line: int


@dataclass(slots=True)
class WriteSite:
    """A place in the source that gives a key a value."""

    at: Location
    literal: Literal["empty", "none"] | None = None
    holds_old: bool = False  # the value is, or includes, what the key held
    uses: list[str] = field(default_factory=list)  # the keys that it is computed from
    picks: list[str] = field(default_factory=list)  # the keys that it is, or is an object inside of
    listed: bool = False  # its items are spelled out one by one, as in `[item]`


@dataclass(slots=True)
class Code:
    """A function, and what its source and that of its helpers show. The defaults claim nothing."""

    name: str
    at: Location | None = None  # None when the code is not the user's, or its source is unknown
    last_line: int = 0
    reads: dict[str, Location] = field(default_factory=dict)
    reads_complete: bool = False  # no other key can be read
    passes_state: bool = False  # returns the state, or a copy of it
    mutates: dict[str, Location] = field(default_factory=dict)  # "*" stands for an unknown key
    assigns_attribute: list[str] = field(default_factory=list)  # of an object under these keys
    writes: dict[str, list[WriteSite]] = field(default_factory=dict)
    returns: list[Location] = field(default_factory=list)
    targets: dict[str, Location] = field(default_factory=dict)  # where it can route, jump or send
    targets_complete: bool = False

    def may_read(self, key: str) -> bool:
        return key in self.reads or not self.reads_complete


@dataclass(slots=True)
class Key:
    name: str
    declared: str = ""  # the type, as text
    channel: str = "value"  # "value", "reducer", "managed", or another channel's class name
    reducer: Code | None = None
    ignored_reducer: str | None = None  # named in a schema, but not in effect
    ignored_default: str | None = None  # given in a schema, but not in effect
    at: Location | None = None
    nested_reducers: dict[str, str] = field(default_factory=dict)  # named on fields of the key's own type


@dataclass(slots=True)
class Router:
    code: Code
    visible: list[str]  # the keys that it is given
    path_map: dict[str, str] | None = None  # label to node; None when it may name any node


@dataclass(slots=True)
class Node:
    name: str
    code: Code
    visible: list[str] = field(default_factory=list)  # the keys that it is given, unless by a Send
    routers: list[Router] = field(default_factory=list)
    subgraph: "Graph | None" = None
    deferred: bool = False
    tools: list[Code] = field(default_factory=list)  # a ToolNode's


@dataclass(frozen=True, slots=True)
class Edge:
    """An edge that is declared, or that the source of a router or node spells out."""

    source: str
    target: str
    kind: Literal["static", "join", "route", "goto", "error"] = "static"
    label: str | None = None


@dataclass(slots=True)
class Join:
    """A list-form edge: `target` waits for all of `sources`."""

    sources: list[str]
    target: str


@dataclass(slots=True)
class Graph:
    name: str
    kind: Literal["state", "functional", "pregel"] = "state"
    nodes: dict[str, Node] = field(default_factory=dict)  # START is one, for its routers; END is not
    edges: list[Edge] = field(default_factory=list)
    joins: list[Join] = field(default_factory=list)
    keys: dict[str, Key] = field(default_factory=dict)
    input_keys: list[str] = field(default_factory=list)
    output_keys: list[str] = field(default_factory=list)

    def walk(self, prefix: str = "") -> "Iterator[tuple[str, Graph]]":
        """This graph and its subgraphs, each with the prefix of its nodes' paths ("outer/")."""
        yield prefix, self
        for node in self.nodes.values():
            if node.subgraph:
                yield from node.subgraph.walk(f"{prefix}{node.name}/")


def display_name(name: str) -> str:
    """A node's or key's name as users know it."""
    return _SPECIAL.get(name, name)
