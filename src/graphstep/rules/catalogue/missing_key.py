from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.failures import Crash, crashes
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing, the_router
from graphstep.spelling import near_miss

_CAUSES = (
    "dropped-key",
    "lost-mutation",
    "hidden-key",
    "ignored-default",
    "unreachable-node",
    "repeated-join",
)


@rule("missing-key", "error", loud=True, yields_to=_CAUSES)
def missing_key(run: Evidence) -> Iterator[Fault]:
    """A node or router reads a key before anything has written it.

    Declaring a key does not give it a value. Until the input or a node writes it, `state["key"]` raises
    `KeyError`, and a required Pydantic field fails validation.
    """
    for crash in crashes(run):
        key = absent_key(run, crash)
        if key is None:
            continue
        graph, place, router = crash.scope.graph, crash.place, crash.failure.router
        node = place.task.node if place else crash.next_node or ""
        reader = the_router(place, router) if place and router is not None else node
        writers = [other.name for other in graph.nodes.values() if key in other.code.writes]
        meant = None if key in graph.keys else near_miss(key, [*graph.keys, *crash.given])
        message = f'{reader} {"read" if place else "needs"} "{key}" before anything had written it.'
        fix = f'Pass "{key}" in the input, or read it with state.get("{key}", default).'
        if meant:
            message, fix = (
                f'{reader} read "{key}", which the state lacks. Did you mean "{meant}"?',
                f'Read "{meant}".',
            )
        elif writers:
            message += f" It is written by {listing(writers)}, which had not done so yet."
        elif key not in graph.keys:
            message, fix = (
                f'{reader} read "{key}", which the state lacks.',
                f'Add "{key}" to the schema, and write it first.',
            )
        if crash.failure.type not in ("KeyError", "AttributeError"):
            fix = f'Pass "{key}" in the input, or give the field a default.'
        yield Fault(
            place or crash.scope.prefix + node,
            key,
            crash.at,
            message,
            fix,
            [("raised", crash.exception), ("keys with a value", listing(crash.given, 12) or "none")],
            shown_at=next(iter(crash.last_tasks), None),
        )


def absent_key(run: Evidence, crash: Crash) -> str | None:
    """The state key that an exception is about. A `KeyError` from any other dict is none."""
    failure, code, place = crash.failure, crash.code, crash.place
    key, keys = failure.subject, crash.scope.graph.keys
    if failure.type == "TypeError" and failure.origin == "input" and "required" in failure.message:
        return next(
            (name for name in keys if f"'{name}'" in failure.message and name not in crash.given), None
        )
    if key is None or code is None:
        return None
    if failure.type == "ValidationError":
        return key if failure.origin != "node" and key in keys and key not in crash.given else None
    given = crash.given
    if place and place.task.payload is not None and failure.router is None:
        given = run.values.fields(place.task.payload)
    elif place:
        visible = place.node.visible if failure.router is None else place.node.routers[failure.router].visible
        given = {name: value for name, value in given.items() if name in visible}
    looked_up = key in code.reads or (not code.reads_complete and key in keys)
    return (
        key
        if looked_up
        and key not in given
        and (failure.type == "KeyError" or key not in keys or "dict" not in failure.message)
        else None
    )
