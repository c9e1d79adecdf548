"""Replace a trace's secrets with numbered markers, before it is saved or exported."""

import dataclasses
from copy import copy

from graphstep.trace.redaction.redactor import Redactor
from graphstep.trace.trace import Trace
from graphstep.trace.values import Values

__all__ = ["redacted"]

_APART = ("values", "sources", "secrets", "hidden")


def redacted(trace: Trace) -> Trace:
    """A copy without secrets, in its findings too. Its `hidden` says how many there were.

    Values keep their ids. Parts that hold no secret are shared with the original.
    """
    redactor = Redactor()
    names = [field.name for field in dataclasses.fields(trace) if field.name not in _APART]
    parts = {name: copy(getattr(trace, name)) for name in names}
    parts["run"].steps, steps = [], list(trace.steps)
    redactor.learn(trace, steps, trace.sources, list(parts.values()))
    values = Values([redactor.entry(value, entry) for value, entry in enumerate(trace.values.entries)])
    values.strings = {
        head: value
        for value, (_, name, head, _) in enumerate(values.entries)
        if name == "str" and type(head) is str
    }
    parts = {name: redactor.part(part) for name, part in parts.items()}
    parts["run"].steps = redactor.part(steps)
    return Trace(**parts, values=values, sources=redactor.sources(trace.sources), hidden=redactor.hidden)
