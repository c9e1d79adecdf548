"""Read one branch of a stored thread as a trace."""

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
    trace.gaps[:0] = _limits(has_code=not replay.subjects.inferred_indexes)
    return trace


def _limits(*, has_code: bool) -> list[str]:
    gaps = [
        "Checkpoints hold no raw returns, changes in place, prints, calls or tracebacks. "
        f"Not checked: {', '.join(UNSUPPORTED)}.",
        "Checked in part: dropped-key (in the input), wrong-type (for plain data), "
        "goto-and-edge (not for END), unknown-route (not for a computed label that a path map lacks) "
        "and node-error (not for reducers or validation).",
    ]
    if not has_code:
        gaps.append(
            "Without its code, a graph shows only the nodes, edges and keys that the thread used. "
            f"Not checked there: {', '.join(NEED_CODE)}. "
            "Checked in part: missing-reducer, duplicated-items, "
            "concurrent-write, missing-key and stalled-join."
        )
    return gaps
