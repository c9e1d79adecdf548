from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, return_location
from graphstep.rules.failures import Crash, crashes
from graphstep.rules.rule import Fault, rule
from graphstep.trace.topology import END, START


@rule("invalid-return", "error", loud=True)
def invalid_return(run: Evidence) -> Iterator[Fault]:
    """A node returns something that is not an update.

    A node must return a dict of keys, an instance of the schema, a `Command` or None. A node's name or a
    list of `Send`s belongs in a router, and a bare value under a key.
    """
    values = run.values
    for crash in crashes(run):
        place = crash.place
        if place is None or place.task.returned is None or not is_invalid_return(crash):
            continue
        node, returned = place.task.node, place.task.returned
        kind = values.type_name(returned)
        message = f"{node} returned a value of type {kind}, which is not an update."
        fix = 'Put the value under a key: return {"key": value}.'
        if node == START:
            message, fix = (
                f"The input is of type {kind}, not a mapping of state keys.",
                'Pass {"key": value}.',
            )
        elif values.scalar(returned) in (*place.scope.graph.nodes, END):
            fix = (
                f"To route, pass {node} to add_conditional_edges instead of add_node, "
                "or return Command(goto=…)."
            )
        elif any(values.type_name(item) == "Send" for item in values.items(returned)):
            fix = "Return Command(goto=[Send(…), …]), or return the Sends from a router."
        elif kind == "coroutine":
            fix = "Make the node `async def`, and await the call."
        yield Fault(
            place, None, return_location(place.node.code), message, fix, [("returned", run.show(returned))]
        )


def is_invalid_return(crash: Crash) -> bool:
    failure = crash.failure
    return (
        failure.origin == "write"
        and failure.type == "InvalidUpdateError"
        and "Expected dict" in failure.message
    )
