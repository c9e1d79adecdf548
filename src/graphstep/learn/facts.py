"""Look up in a trace what a lesson states or asks."""

from typing import Any

from graphstep.learn.lessons import Fact
from graphstep.learn.spelling import read_value, same
from graphstep.trace.messages import as_message
from graphstep.trace.restore import Described, to_python
from graphstep.trace.topology import display_name
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId, Values

ABSENT = Described("", "no value")


def look_up(fact: Fact, trace: Trace) -> Any:
    values = trace.values
    step = trace.steps[fact.step] if -len(trace.steps) <= fact.step < len(trace.steps) else None
    match fact.about:
        case "value":
            return plain(values, step.state.get(fact.of) if step else None)
        case "state":
            return {key: plain(values, value) for key, value in step.state.items()} if step else ABSENT
        case "output":
            return plain(values, trace.result)
        case "nodes":
            return {display_name(task.node) for task in step.tasks} if step else {"END"}
        case "runs":
            return sum(task.node == fact.of for each in trace.steps for task in each.tasks)
        case "updates":
            chunks = [plain(values, chunk) for chunk in step.updates] if step else []
            return chunks[0] if len(chunks) == 1 else chunks
        case "chunks":
            return sum(len(each.values if fact.of == "values" else each.updates) for each in trace.steps)
        case "ending":
            return trace.failure.type if trace.failure else trace.status
        case "fault":
            blamed = next((finding for finding in trace.findings if finding.fails_check), None)
            return blamed.line if blamed else ABSENT
        case "findings":
            return {finding.rule for finding in trace.findings if finding.fails_check}


def holds(fact: Fact, trace: Trace) -> bool:
    """Whether the run is as the lesson says. A fault is stated as its line's text, which outlasts edits."""
    real = look_up(fact, trace)
    if fact.about == "fault" and real is not ABSENT:
        file = next(finding.file for finding in trace.findings if finding.fails_check)
        return bool(trace.sources[file or ""].splitlines()[real - 1].strip() == fact.expect)
    return same(read_value(fact.expect), real)


def plain(values: Values, value: ValueId | None) -> Any:
    """A value as a learner would write it: a chat message is just its text."""
    if value is None:
        return ABSENT
    if message := as_message(values, value):
        return plain(values, message.content)
    if values.kind(value) == "list":
        return [plain(values, item) for item in values.items(value)]
    if values.kind(value) == "dict":
        return {to_python(values, key): plain(values, item) for key, item in values.pairs(value).items()}
    return to_python(values, value)
