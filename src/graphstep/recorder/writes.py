"""Turn what a task returned, and what LangGraph took from it, into the trace's writes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from graphstep.recorder import updates
from graphstep.recorder.input_watch import fields_of
from graphstep.trace.run import Write
from graphstep.trace.topology import ROOT, START

if TYPE_CHECKING:
    from graphstep.recorder.task_recorder import TaskRecorder

Writes = Iterable[tuple[str, Any]]
_ABSENT = object()


def take_writes(recorder: "TaskRecorder", returned: Any, taken: Writes) -> None:
    task, state, plans = recorder.task, recorder.state, recorder.run.blueprint.keys
    encoder, given = state.encoder, recorder.given
    if task.node == START or type(given) is not dict:
        given = {} if task.node == START else fields_of(given)
    writes, accepted, snapshots = [], set(), []
    fields = []  # the writes that stand in the return value just as they were taken
    for key, value in taken:
        plan = plans.get(key)
        if plan is None:
            continue
        accepted.add(key)
        if plan.key.channel == "managed":  # passed along with the whole state, and ignored
            continue
        overwrite, value = updates.unwrap_overwrite(value) if plan.key.reducer else (False, value)
        snapshot = encoder.snapshot(value, state.large)
        write = Write(key, snapshot.id, True, overwrite, given.get(key, _ABSENT) is value)
        check = plan.check_write
        if check and type(value) is not check.declared and snapshot.id != state.ids.get(key):
            write.mismatch = check.mismatch(snapshot.beyond(state.snapshots.get(key)))
        writes.append(write)
        snapshots.append(snapshot)
        if type(returned) is dict and type(key) is str and returned.get(key, _ABSENT) is value:
            fields.append((key, snapshot.id))
    recorder.written = snapshots  # one for each of the writes so far
    if type(returned) is not dict or len(returned) != len(accepted):
        writes += _look_closer(recorder, returned, given, writes, accepted)
    task.writes = tuple(writes)
    recorder.plain = type(returned) is dict and 0 < len(returned) == len(accepted) == len(writes) == len(
        fields
    )
    if recorder.plain:
        task.returned = encoder.values.add_fields(fields)
    else:
        task.returned = encoder.encode(returned, state.large, snapshots)


def _look_closer(
    recorder: "TaskRecorder", returned: Any, given: dict[str, Any], writes: list[Write], accepted: set[str]
) -> list[Write]:
    """Note the jumps and defaults in anything but a wholly accepted dict, and give what was dropped."""
    task, state, graph = recorder.task, recorder.state, recorder.run.blueprint.graph
    if graph.kind != "state" or task.kind == "call":
        return []
    task.routes = updates.jumps_in(returned)
    dropped = []
    for update in updates.updates_in(returned) if ROOT not in graph.keys else ():
        if type(update) is not dict and (
            defaulted := updates.defaulted_in(update, recorder.given, recorder.facts)
        ):
            for write in writes:
                write.defaulted |= write.key in defaulted
        for key, value in updates.dropped_from(update, accepted):
            echo = given.get(key, _ABSENT) is value
            dropped.append(Write(key, state.encoder.encode(value, state.large), accepted=False, echo=echo))
    return dropped
