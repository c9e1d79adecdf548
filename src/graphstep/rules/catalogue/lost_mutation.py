from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.mutations import outcomes
from graphstep.rules.rule import Fault, rule


@rule("lost-mutation", "error")
def lost_mutation(run: Evidence) -> Iterator[Fault]:
    """A node or router changes its input in place, and the change never reaches the state.

    Each node and router is given its own dict or schema instance, and only what a node returns is
    merged. So assigning to the input changes nothing for later steps. With a Pydantic state, neither
    does appending to a list, because every node gets new lists. A router cannot write at all.

    Changing a copy is fine, and so is changing the input and returning the changed key.
    """
    for outcome in outcomes(run):
        if outcome.fate != "lost":
            continue
        place, mutation, key = outcome.place, outcome.mutation, outcome.mutation.key
        if mutation.by == "router":
            why = "but a router cannot write to the state"
            fix = f'Make the change in {place.task.node}, and return {{"{key}": …}} from there.'
        elif mutation.after is None:
            why, fix = "but an update cannot delete a key", f'Return {{"{key}": None}} to clear it.'
        else:
            why, fix = "but did not return the change", f'Return the new value: {{"{key}": …}}.'
        verb = "deleted" if mutation.after is None else "changed"
        yield Fault(
            place,
            key,
            outcome.at,
            f'{outcome.culprit} {verb} "{key}" in place, {why}, so it was lost.',
            fix,
            [
                ("given", run.show(mutation.before)),
                ("changed to", run.show(mutation.after)),
                ("next state", run.show(place.step.state.get(key))),
            ],
        )
