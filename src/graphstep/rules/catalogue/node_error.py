from collections.abc import Iterator

from graphstep.rules.catalogue.concurrent_write import colliding_writes
from graphstep.rules.catalogue.invalid_return import is_invalid_return
from graphstep.rules.catalogue.missing_key import absent_key
from graphstep.rules.evidence import Evidence
from graphstep.rules.failures import Crash, crashes
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import the_router
from graphstep.trace.topology import START
from graphstep.trace.walk import TaskPlace

_CAUSES = (
    "wrong-type",
    "unknown-route",
    "dropped-key",
    "lost-mutation",
    "hidden-key",
    "missing-reducer",
    "ignored-reducer",
    "ignored-default",
    "default-overwrite",
)
# What bad data raises. A silent fault is not taken for the cause of anything else, such as a timeout.
_DATA_ERRORS = (
    "TypeError",
    "AttributeError",
    "KeyError",
    "IndexError",
    "ValueError",
    "ValidationError",
    "ZeroDivisionError",
)


@rule("node-error", "error", loud=True, yields_to=_CAUSES)
def node_error(run: Evidence) -> Iterator[Fault]:
    """A node, router or reducer raises an exception that no other rule explains.

    The finding gives the node, the line of your code that raised, and the state that it was given. An
    exception that a retry policy or an error handler recovered from is not reported.
    """
    for crash in crashes(run):
        explained = colliding_writes(crash) or is_invalid_return(crash) or absent_key(run, crash)
        if not explained and not (crash.failure.origin == "limit" and len(crash.scope.run.steps) > 1):
            yield _in_task(run, crash, crash.place) if crash.place else _between_tasks(run, crash)


def _in_task(run: Evidence, crash: Crash, place: TaskPlace) -> Fault:
    failure, code, task = crash.failure, crash.code, place.task
    subject = task.node if failure.router is None else the_router(place, failure.router)
    given = crash.given
    keys = [key for key in given if code and key in code.reads] or list(given)
    evidence = [(key, run.show(given[key])) for key in keys[:6]]
    if task.payload is not None and failure.router is None:
        evidence = [("given", run.show(task.payload))]
    if task.retries:
        evidence.append(("attempts", str(len(task.retries) + 1)))
    involves = set()
    if failure.type in _DATA_ERRORS:
        involves = set(code.reads if code else ()) | {write.key for write in task.writes}
    if failure.origin == "router" and any(route.router == failure.router for route in task.routes):
        involves = {place.path}  # the router returned, and LangGraph refused its choice
    fix = "Correct the line shown, or the data that reached it."
    if failure.type not in (*_DATA_ERRORS, "NameError", "UnboundLocalError", "AssertionError"):
        fix += " If it fails only now and then, give the node a retry_policy."
    return Fault(
        place, None, crash.at, f"{subject} raised {crash.exception}", fix, evidence, involves=involves
    )


def _between_tasks(run: Evidence, crash: Crash) -> Fault:
    """A reducer raised, or a node's input could not be built. The writer of the value is blamed."""
    failure, places, keys = crash.failure, crash.last_tasks, crash.scope.graph.keys
    functions = {frame.function for frame in failure.frames}
    writes = [(place, write) for place in places for write in place.task.writes if write.accepted]
    reduced = [(place, write) for place, write in writes if keys[write.key].reducer]
    named = [
        (place, write)
        for place, write in writes
        if write.key == failure.subject
        or write.mismatch
        or ((reducer := keys[write.key].reducer) and reducer.name in functions)
    ]
    suspects = named or (reduced if failure.origin == "merge" else [])
    if not suspects:
        where = places[0] if places else crash.scope.prefix + START
        return Fault(
            where,
            None,
            crash.at,
            f"The run failed with {crash.exception}",
            "Check the run's input and config.",
        )
    place, write = suspects[0]
    writer = "the input" if place.task.node == START else place.task.node
    doing = "Merging" if failure.origin == "merge" else "Validating"
    return Fault(
        place,
        write.key,
        crash.at if failure.frames else keys[write.key].at,
        f'{doing} what {writer} wrote to "{write.key}" raised {crash.exception}',
        f"Write a value that the {'reducer' if failure.origin == 'merge' else 'schema'} accepts, "
        "or make it accept this one.",
        [("held", run.show(place.step.before.get(write.key))), ("written", run.show(write.value))],
    )
