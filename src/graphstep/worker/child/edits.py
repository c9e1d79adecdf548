"""Check, preview and make edits to a held run's state."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from langchain_core.messages import convert_to_messages
from langgraph.types import Command
from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError

from graphstep.loader.errors import suggestion
from graphstep.recorder.engine import steering
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.recorder.type_check import TypeCheck
from graphstep.trace.restore import to_json, to_python
from graphstep.trace.run import Step
from graphstep.worker.child.describing import as_json
from graphstep.worker.child.schemas import takes_messages
from graphstep.worker.messages import Edit, EditPreview, Refused


class _Change(NamedTuple):
    key: str
    written: Any
    reducer: str | None
    result: Any


def preview(run: RunRecorder, edits: list[Edit]) -> list[EditPreview]:
    values, ids = run.recording.trace.values, run.state.ids
    return [
        EditPreview(key, reducer, to_json(values, ids[key]) if key in ids else None, as_json(result))
        for key, _, reducer, result in _changes(run, edits)
    ]


def apply(run: RunRecorder, edits: list[Edit]) -> Step:
    """Make all of the edits or none, and record them as a step."""
    changes = _changes(run, edits)
    written = {change.key: change.written for change in changes}
    with run.recording.lock:
        run.input_applied(Command(update=written), list(written.items()), "resume")
        steering.set_values(run.loop, {change.key: change.result for change in changes})
        run.merge(run.loop.channels)
        step = run.close_step(merged=True)
    assert step
    for change, write in zip(changes, step.tasks[0].writes, strict=False):
        write.overwrite = change.reducer is None and run.blueprint.graph.keys[change.key].reducer is not None
    return step


def _changes(run: RunRecorder, edits: list[Edit]) -> list[_Change]:
    if len({edit.key for edit in edits}) < len(edits):
        raise Refused("A key can be edited only once at a time.")
    changes = [_change(run, edit) for edit in edits]
    state = {key: to_python(run.recording.trace.values, value) for key, value in run.state.ids.items()}
    try:
        steering.build_next_inputs(run.loop, state | {change.key: change.result for change in changes})
    except ValidationError as error:
        edited = {edit.key for edit in edits}
        for problem in error.errors():
            if not problem["loc"] or problem["loc"][0] in edited:
                place = ".".join(map(str, problem["loc"])) or "The state"
                raise Refused(f"{place} does not fit the schema: {problem['msg']}.") from None
    except Exception as error:
        raise Refused(f"The state's schema refuses this: {type(error).__name__}: {error}") from None
    return changes


def _change(run: RunRecorder, edit: Edit) -> _Change:
    key, plan = edit.key, run.blueprint.keys.get(edit.key)
    if plan is None:
        raise Refused(f'The state has no key "{key}".{suggestion(key, run.blueprint.keys)}')
    if plan.key.channel == "managed":
        raise Refused(f'LangGraph works out "{key}" itself, so it cannot be edited.')
    channel, values, before = run.loop.channels[key], run.recording.trace.values, run.state.ids.get(key)
    check = plan.check_write or plan.check_merged
    misfit = f'"{key}" is declared as {plan.key.declared}, and this value'
    reducer = plan.key.reducer.name if plan.key.reducer else steering.merging_name(channel)
    merges = reducer is not None and not edit.replace

    value = edit.value
    held = values.items(before) if before is not None and values.kind(before) == "list" else ()
    if takes_messages(channel, check and check.declared) or (held and values.kind(held[0]) == "message"):
        try:
            value = convert_to_messages(value if isinstance(value, list) else [value])
        except Exception as error:
            raise Refused(f'"{key}" holds messages. {str(error).splitlines()[0]}') from None
    elif check and (plan.check_write or not merges):
        value = _converted(value, check, misfit)
    if not merges:
        return _Change(key, value, None, value)

    # On a copy of the value, since a reducer may change its argument in place.
    trial = channel.copy() if before is None else channel.from_checkpoint(to_python(values, before))
    try:
        trial.update([value])
    except Exception as error:
        raise Refused(f'The reducer of "{key}" refuses this value: {type(error).__name__}: {error}') from None
    if plan.check_merged and (mismatch := plan.check_merged.mismatch(trial.get())):
        raise Refused(f"{misfit} gives a result that does not fit: {mismatch}.")
    return _Change(key, value, reducer, trial.get())


def _converted(value: Any, check: TypeCheck, misfit: str) -> Any:
    """JSON spells a model as a dict and a date as text, but "5" is still no number."""
    mismatch = TypeCheck(check.declared).mismatch(value)
    if mismatch is None:
        return value
    with suppress(Exception):
        try:
            adapter = TypeAdapter(check.declared, config=ConfigDict(arbitrary_types_allowed=True))
        except PydanticUserError:  # the type brings its own config
            adapter = TypeAdapter(check.declared)
        return adapter.validate_json(json.dumps(value), strict=True)
    raise Refused(f"{misfit} does not fit: {mismatch}.")
