from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, write_location
from graphstep.rules.rule import Fault, rule
from graphstep.trace.messages import Message, as_messages
from graphstep.trace.values import ValueId, Values
from graphstep.trace.walk import TaskPlace

_SIGNS = ("tool_call_id", "tool_call", "function", "args")  # without these, no history has to be read


@rule(
    "unanswered-tool-call",
    "warning",
    yields_to=("missing-reducer", "replaced-message", "dropped-key", "unknown-route"),
)
def unanswered_tool_call(run: Evidence) -> Iterator[Fault]:
    """A finished run holds a tool call with no result, or a result with no call.

    Model providers reject such a history, so the thread's next turn fails. It comes from running only
    the first of several calls, from ending the run before the tools, or from trimming between a call
    and its result.

    A run that is paused before its tools is fine.
    """
    values, steps = run.values, run.trace.steps
    if run.trace.status != "completed" or not steps:
        return
    if not any(entry[2] in _SIGNS for entry in values.entries if entry[1] == "str"):
        return
    histories = {
        key: as_messages(values, value)
        for key, value in steps[-1].state.items()
        if values.kind(value) == "list"
    }
    everything = [message for history in histories.values() for message in history]
    calls, results = _calls(values, everything), _results(everything)
    for key, history in histories.items():
        if not any(message.role == "human" for message in history) and not run.trace.graph.keys[key].reducer:
            continue  # a list of messages, but no conversation
        unanswered = [call for call in _calls(values, history) if call not in results]
        orphans = [call for call in _results(history) if call not in calls]
        if not (unanswered or orphans):
            continue
        call = (unanswered or orphans)[0]
        place = _culprit(run, key, call)
        if unanswered:
            message = (
                f'The tool call "{call}" in "{key}" has no result, and model providers reject such a history.'
            )
            fix = (
                "Answer every call with a ToolMessage that has its id, as ToolNode does, before the run ends."
            )
            evidence = [("unanswered", run.show(calls[each])) for each in unanswered[:3]]
        else:
            message = (
                f'"{key}" holds a result for the tool call "{call}" but not the call, '
                "and model providers reject that."
            )
            fix = "Keep a call and its results together: add, trim or remove them as one."
            evidence = [("result", run.show(results[each])) for each in orphans[:3]]
        involves = {place.path} if place else set()
        yield Fault(
            place,
            key,
            write_location(place, key) if place else None,
            message,
            fix,
            evidence,
            involves=involves,
        )


def _calls(values: Values, messages: list[Message]) -> dict[str, ValueId]:
    calls = (call for message in messages for call in message.tool_calls)
    return {name: call for call in calls if (name := values.scalar(values.fields(call).get("id")))}


def _results(messages: list[Message]) -> dict[str, ValueId | None]:
    return {message.tool_call_id: message.content for message in messages if message.tool_call_id}


def _culprit(run: Evidence, key: str, call: str) -> TaskPlace | None:
    """The last writer to change whether the history has the call, or its result."""

    def presence(history: ValueId | None) -> tuple[bool, bool]:
        messages = [] if history is None else as_messages(run.values, history)
        return call in _calls(run.values, messages), call in _results(messages)

    for place, write in reversed(run.writes):
        step = place.step
        if (
            write.key == key
            and place.scope.parent is None
            and presence(step.before.get(key)) != presence(step.state.get(key))
        ):
            inner = (
                found
                for found, other in run.writes
                if found.scope.parent is place and any(presence(other.value))
            )
            return next(inner, place)
    return None
