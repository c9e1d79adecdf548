from collections.abc import Iterator

from graphstep.rules.evidence import Evidence, return_location
from graphstep.rules.rule import Fault, rule
from graphstep.rules.wording import listing


@rule("default-overwrite", "error")
def default_overwrite(run: Evidence) -> Iterator[Fault]:
    """A node returns a fresh schema instance, whose defaults overwrite real values.

    When a node returns a dataclass or a Pydantic model, every field is written, including those that
    the constructor filled with defaults.

    A copy of the state with changes (`dataclasses.replace`, `model_copy`) is fine, and so is setting a
    field to its default by name.
    """
    for place in dict.fromkeys(place for place, write in run.writes if write.defaulted):
        before, keys = place.step.before, place.scope.graph.keys
        lost = [
            write
            for write in place.task.writes
            if write.defaulted
            and keys[write.key].channel == "value"
            and before.get(write.key, write.value) != write.value
        ]
        if lost and place.step.merged:
            names = listing(f'"{write.key}"' for write in lost)
            yield Fault(
                place,
                lost[0].key,
                return_location(place.node.code),
                f"{place.task.node} returned a new instance of the schema, whose defaults overwrote {names}.",
                "Return a dict of only the keys that change.",
                [
                    (write.key, f"{run.show(before[write.key])} became {run.show(write.value)}")
                    for write in lost[:5]
                ],
                involves={write.key for write in lost},
            )
