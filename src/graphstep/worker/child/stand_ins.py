"""Keep every graph in this process from writing to the checkpointer and store that it was given."""

from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.pregel import Pregel
from langgraph.store.base import BaseStore

from graphstep.loader.target import split_name
from graphstep.recorder.blueprint import AnyGraph
from graphstep.worker.child.savers import LentSaver, SaverStandIn
from graphstep.worker.child.stores import StoreOverlay

_stand_ins: dict[int, Any] = {}  # each holds its original, whose id therefore stays its own
_lent: list[LentSaver] = []


def install() -> None:
    """On the class, which also reaches subgraphs, graphs built later, and calls such as `update_state`."""
    for name, kind, make in (
        ("checkpointer", BaseCheckpointSaver, SaverStandIn),
        ("store", BaseStore, StoreOverlay),
    ):
        setattr(Pregel, name, _standing_in(name, kind, make))


def _standing_in(name: str, kind: type, make: Any) -> property:
    def get(graph: AnyGraph) -> Any:
        own = vars(graph).get(name)
        if own is True and _lent:  # a subgraph remembers only where its parent really has a checkpointer
            return None
        if not isinstance(own, kind) or isinstance(own, make):
            return own
        return _stand_ins.get(id(own)) or _stand_ins.setdefault(id(own), make(own))

    def put(graph: AnyGraph, value: Any) -> None:
        vars(graph)[name] = value

    return property(get, put)


def lend_saver(graph: AnyGraph) -> bool:
    """Let a graph with no checkpointer be resumed, continued and forked."""
    if graph.checkpointer in (None, False):
        graph.checkpointer = LentSaver()
        _lent.append(graph.checkpointer)
    return bool(_lent)


def lend_store(graph: AnyGraph, target: str) -> None:
    """The server that runs a `langgraph.json` project supplies a store, so its graphs bring none."""
    if graph.store is None and split_name(target)[0].endswith(".json"):
        graph.store = StoreOverlay(None)


def needs_event_loop(graph: AnyGraph) -> bool:
    """An async checkpointer or store can be read only while its loop is running."""
    return any(
        hasattr(vars(graph).get(name), loop)
        for name in ("checkpointer", "store")
        for loop in ("loop", "_loop")
    )
