from collections.abc import Iterator

from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, rule


@rule("effect-before-interrupt", "warning")
def effect_before_interrupt(run: Evidence) -> Iterator[Fault]:
    """A node writes a file or starts a process before `interrupt()`, and will do so again on resume.

    Resuming does not continue from the `interrupt()` call. It runs the node again from its first line,
    so everything before the call happens twice.

    Reading, printing and logging before it are fine, and so is any effect after it.
    """
    for place in run.tasks:
        if effects := place.task.effects:
            did = "changed a file" if effects[0].kind == "file" else "started a process"
            yield Fault(
                place,
                None,
                effects[0].at,
                f"{place.task.node} {did} before interrupt(). On resume it starts over, and does that again.",
                "Move the effect after the interrupt() call, or into a node of its own.",
                list(dict.fromkeys((str(effect.kind), effect.subject) for effect in effects))[:3],
            )
