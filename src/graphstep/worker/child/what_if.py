"""Fold a key's recorded writes through another reducer, in one of LangGraph's own channels."""

import operator
from collections.abc import Callable
from typing import Any

from langgraph.channels import BinaryOperatorAggregate, LastValue
from langgraph.graph import add_messages

from graphstep.recorder.encoder import Encoder
from graphstep.recorder.snapshot import Snapshot
from graphstep.trace.restore import to_python
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId, Values
from graphstep.worker.child.rebuilding import Rebuilder, copy_values
from graphstep.worker.messages import WhatIf

_REDUCERS: dict[str, Callable[[Any, Any], Any]] = {
    "operator.add": operator.add,
    "operator.or_": operator.or_,
    "add_messages": add_messages,
    "append": lambda old, new: [*old, new],
    "max": lambda old, new: max(old, new),
    "min": lambda old, new: min(old, new),
    "keep first": lambda old, new: old,
}
_START_EMPTY = ("add_messages", "append")  # the others start from the first write


def refold(trace: Trace, key: str, reducer: str) -> WhatIf:
    values = Values()
    copy_values(trace.values, values)
    writes = [
        [write for task in step.tasks for write in task.writes if write.key == key and write.accepted]
        for step in trace.steps
    ]
    earlier = trace.steps[0].before.get(key) if trace.steps else None
    Rebuilder(values, {}, []).prepare([earlier, *(write.value for group in writes for write in group)])

    channel: Any = LastValue(object, key)
    if reducer != "replace":
        kind: Any = list if reducer in _START_EMPTY else Any
        channel = BinaryOperatorAggregate(kind, _REDUCERS[reducer])
    if earlier is not None and not values.is_empty(earlier):
        channel = channel.from_checkpoint(to_python(values, earlier))

    encoder = Encoder(values, [])
    last: Snapshot | None = None
    imagined: list[ValueId | None] = []
    error = None
    for step, group in zip(trace.steps, writes, strict=True):
        try:
            if step.merged and (overwrites := [write for write in group if write.overwrite]):
                channel = channel.from_checkpoint(to_python(values, overwrites[-1].value))
            elif step.merged:
                channel.update([to_python(values, write.value) for write in group])
        except Exception as failure:
            error = f"Step {step.index} would fail. {type(failure).__name__}: {str(failure).splitlines()[0]}"
            break
        if channel.is_available() and (last is None or channel.get() is not last.value):
            now = encoder.snapshot(channel.get(), [last] if last else [])
            now.detach(last)
            last = now
        imagined.append(last.id if last else None)
    return WhatIf(Values(values.entries), [step.state.get(key) for step in trace.steps], imagined, error)
