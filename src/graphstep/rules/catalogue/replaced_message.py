from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from graphstep.rules.evidence import Evidence, write_location
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import who
from graphstep.trace.messages import Message, as_message, as_messages
from graphstep.trace.preview import preview
from graphstep.trace.run import Write
from graphstep.trace.topology import START
from graphstep.trace.values import ValueId, Values
from graphstep.trace.walk import TaskPlace


@rule("replaced-message", "error")
def replaced_message(run: Evidence) -> Iterator[Fault]:
    """`add_messages` gets a new message with the id of an unrelated earlier one, which vanishes.

    `add_messages` merges by id: a message whose id is already in the history takes that message's
    place. An id that is a constant, or a ticket's or a user's number, soon collides.

    Editing a message on purpose, with an id taken from the state, is fine.
    """
    values = run.values
    chat_writes = [
        (place, write)
        for place, write in run.writes
        if write.accepted and place.step.merged and not write.overwrite
        if (reducer := place.scope.graph.keys[write.key].reducer) and reducer.name == "add_messages"
    ]
    for _, group in groupby(chat_writes, lambda found: (id(found[0].step), found[1].key)):
        writes = list(group)
        step, key = writes[0][0].step, writes[0][1].key
        before, after = step.before.get(key), step.state.get(key)
        added = None if before is None or after is None else values.appended(before, after)
        if added is not None and len(added) == sum(_count_new(values, before, write) for _, write in writes):
            continue
        history = {message.id: message for message in ([] if before is None else as_messages(values, before))}
        for place, write in writes:
            for message in as_messages(values, write.value):
                earlier = history.get(message.id) if message.id else None
                history[message.id] = message
                if earlier and _is_unrelated(values, place, key, earlier, message):
                    yield Fault(
                        place,
                        key,
                        write_location(place, "id" if "id" in place.node.code.writes else key),
                        f'{who(place)} gave a new message the id "{message.id}", '
                        f'which an earlier one in "{key}" '
                        "has, so it replaced that message.",
                        "Leave the id out, so that add_messages assigns one, or make it unique.",
                        [
                            ("lost", f"{earlier.role}: {run.show(earlier.content)}"),
                            ("written", f"{message.role}: {run.show(message.content)}"),
                        ],
                    )


def _count_new(values: Values, history: ValueId | None, write: Write) -> int:
    """How many messages a write holds, less the history if it starts with that."""
    if values.kind(write.value) != "list":
        return 1
    added = None if history is None else values.appended(history, write.value)
    return len(values.items(write.value) if added is None else added)


def _is_unrelated(values: Values, place: TaskPlace, key: str, earlier: Message, new: Message) -> bool:
    task, code = place.task, place.node.code
    if "remove" in (earlier.role, new.role) or (earlier.role, earlier.content) == (new.role, new.content):
        return False
    if earlier.tool_call_id and new.tool_call_id and earlier.tool_call_id != new.tool_call_id:
        return True  # they answer different calls
    replies = (as_message(values, call.output) for call in task.calls if call.output is not None)
    sites = code.writes.get("id", [])
    if not sites and any(reply and reply.id == new.id for reply in replies):
        return True  # the model gave it the id
    if task.node == START or task.runs:
        return earlier.role != new.role and not task.runs
    sources = {name for site in sites for name in site.uses}
    if any(key in site.picks for site in sites) or (not sites and code.may_read(key)):
        return False
    if earlier.role != new.role:
        return True
    if key in sources:  # found by a search that the source does not show
        return False
    # An id that a node stored for the purpose, a standing system prompt, or much the same text, is an edit.
    stored = any(
        values.scalar(place.step.before.get(name)) == new.id
        for name in sources - place.scope.run.steps[0].state.keys()
    )
    old_text, new_text = (preview(values, message.content, 400) for message in (earlier, new))
    return not (stored or new.role == "system" or SequenceMatcher(None, old_text, new_text).ratio() > 0.85)
