from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, write_location
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import who
from graphstep.trace.messages import as_messages
from graphstep.trace.run import Write
from graphstep.trace.topology import START
from graphstep.trace.values import ValueId
from graphstep.trace.walk import TaskPlace

_JSON_TYPES = ("str", "int", "float", "bool", "list", "dict", "None")


@rule("wrong-type", "warning")
def wrong_type(run: Evidence) -> Iterator[Fault]:
    """A written value does not fit the key's declared type.

    LangGraph does not check what a node writes. A string in a list's place is iterated letter by letter,
    and a forgotten `return` leaves None for a later node to trip over.

    An `int` for a `float` is fine, and so is whatever the reducer or Pydantic converts. A literal None
    that clears a key, and an extra entry in a TypedDict, are only notes.
    """
    reported: set[ValueId] = set()
    for place, write in run.writes:
        if write.mismatch is None:
            continue
        key = place.scope.graph.keys[write.key]
        passed_on = (
            write.echo
            or place.task.runs
            or place.task.node == START
            or not place.node.code.writes.get(write.key)
        )
        if (write.value in reported and passed_on) or _is_converted(run, place, write):
            continue
        reported.add(write.value)
        verb = "gives" if place.task.node == START else "wrote"
        yield Fault(
            place,
            write.key,
            write_location(place, write.key),
            f'{who(place)} {verb} "{write.key}" a value that does not fit its type, {key.declared}: '
            f"{write.mismatch}.",
            f"Give it a value of type {key.declared}, or widen the type in the schema.",
            [("declared", key.declared), ("written", run.show(write.value))],
            severity="note" if _is_harmless(run, place, write) else None,
        )


def _is_converted(run: Evidence, place: TaskPlace, write: Write) -> bool:
    key = place.scope.graph.keys[write.key]
    if (
        run.values.kind(write.value) == "list"
        and "Message" in key.declared
        and as_messages(run.values, write.value)
    ):
        return True  # chat models accept every spelling of a message
    return key.channel == "reducer" and "missing required key" in (write.mismatch or "")


def _is_harmless(run: Evidence, place: TaskPlace, write: Write) -> bool:
    mismatch = write.mismatch or ""
    is_none = run.values.type_name(write.value) == "NoneType"
    if "unexpected extra key" in mismatch or mismatch.startswith("numpy."):
        return True
    if place.task.node != START:
        sites = place.node.code.writes.get(write.key, [])
        return (
            is_none
            and (write.defaulted or any(site.literal == "none" for site in sites))
            and run.trace.status != "failed"
        )
    # An input often holds placeholders, and JSON cannot spell a tuple, a date or an object.
    wanted = mismatch.rpartition(" ")[2]
    return (
        is_none or run.values.is_empty(write.value) or wanted not in _JSON_TYPES
    ) and run.trace.status != "failed"
