"""Read one branch of a stored thread as a trace."""

from collections.abc import Collection
from typing import Any

from graphstep.recorder.encoder import Encoder
from graphstep.rules import judge
from graphstep.stored.address import StoreError
from graphstep.stored.checkpoints import CheckpointReader
from graphstep.stored.connection import Database, connect
from graphstep.stored.decoder import Decoder
from graphstep.stored.listing import ancestry
from graphstep.stored.replay import ThreadReplay
from graphstep.trace.run import Run
from graphstep.trace.trace import Trace

# Checkpoints hold the writes that LangGraph accepted: not raw returns, changes in place or tracebacks.
UNSUPPORTED = (
    "lost-mutation",
    "leaked-mutation",
    "default-overwrite",
    "effect-before-interrupt",
    "invalid-return",
    "runaway-loop",
)
NEED_CODE = (
    "dropped-key",
    "ignored-reducer",
    "ignored-default",
    "ineffective-reset",
    "wrong-type",
    "unreachable-node",
    "unknown-route",
    "goto-and-edge",
    "hidden-key",
    "replaced-message",
)
_HELPED_BY_CODE = ("missing-reducer", "duplicated-items", "concurrent-write", "missing-key", "stalled-join")
_IN_PART = {
    "dropped-key": "in the input",
    "wrong-type": "for plain data",
    "goto-and-edge": "not for END",
    "unknown-route": "not for a computed label that a path map lacks",
    "node-error": "not for reducers or validation",
}


def read(database: str, thread_id: str, graph: Any, checkpoint_id: str | None) -> Trace:
    with connect(database) as opened:
        try:
            trace = _read(opened, thread_id, graph, checkpoint_id)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            cause = f"{type(error).__name__}: {str(error)[:200]}"
            raise StoreError(f"Thread {thread_id!r} is damaged, or of an unknown form ({cause}).") from error
    judge(trace)
    return trace


def _read(database: Database, thread_id: str, graph: Any, checkpoint_id: str | None) -> Trace:
    links = database.links(thread_id)
    top = [link for link in links if not link.namespace]
    last = next((link for link in reversed(top) if checkpoint_id in (None, link.id)), None)
    if last is None:
        raise StoreError(f"Thread {thread_id!r} has no checkpoint {checkpoint_id!r}.")

    trace = Trace([], Run(0))
    decoder = Decoder(Encoder(trace.values, trace.gaps))
    paths = database.task_paths(thread_id)
    saver = database.saver(decoder, has_task_paths=paths is not None)
    replay = ThreadReplay(trace, decoder, CheckpointReader(saver, decoder, thread_id, paths or {}), links)
    replay.top(ancestry(top, last), graph)
    trace.config = decoder.add({"thread_id": thread_id, "checkpoint_id": last.id})
    trace.gaps[:0] = _limits(replay.subjects.inferred_indexes, trace.run.graph)
    return trace


def _limits(without_code: Collection[int], top: int) -> list[str]:
    """Each rule is named once, unless only a subgraph lacks its code."""
    missing = "Checkpoints hold no raw returns, changes in place, prints, calls or tracebacks."
    inferred = "shows only the nodes, edges and keys that the thread used."
    gaps = [f"{missing} Not checked: {', '.join(UNSUPPORTED)}."]
    if top in without_code:
        in_part = [f"{rule} ({how})" for rule, how in _IN_PART.items() if rule not in NEED_CODE]
        return [
            *gaps,
            f"Without its code, the graph {inferred} Also not checked: {', '.join(NEED_CODE)}.",
            f"Checked in part: {', '.join([*_HELPED_BY_CODE, *in_part])}.",
        ]
    gaps.append(f"Checked in part: {', '.join(f'{rule} ({how})' for rule, how in _IN_PART.items())}.")
    if without_code:
        gaps.append(
            f"A subgraph whose code was not found {inferred} Not checked inside it: {', '.join(NEED_CODE)}. "
            f"Checked in part inside it: {', '.join(_HELPED_BY_CODE)}."
        )
    return gaps
