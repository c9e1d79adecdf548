"""How a stored run ended. A checkpoint has no status, so it is read from what was left undone."""

from collections import Counter

from graphstep.stored.checkpoints import Checkpoint
from graphstep.stored.graphs import Subject
from graphstep.stored.inference import UNKNOWN_CHANNEL
from graphstep.trace.channels import ERROR, HANDLED
from graphstep.trace.run import Failure, Run, Task
from graphstep.trace.topology import Graph

_UNEXPLAINED = (
    "The thread does not say why it ends here. It may be running still, be at a breakpoint or its "
    "recursion limit, have failed between nodes, or have been killed."
)


def set_ending(run: Run, last: Checkpoint, tasks: list[Task], subject: Subject) -> None:
    """`tasks` are those that started from the last checkpoint."""
    run.pending = [task.node for task in last.tasks if not task.returned or task.written(ERROR) is not None]
    failures = [task.failure for task in sorted(tasks, key=lambda task: task.kind == "call") if task.failure]
    if not last.tasks:
        run.status = "completed"
    elif failures and not any(task.written(HANDLED) is not None for task in last.tasks):
        run.status, run.failure = "failed", failures[0]
    elif any(task.outcome == "interrupted" for task in tasks) or subject.breaks_at(run):
        run.status = "interrupted"
    else:
        run.status = "stopped"


def explain_stop(run: Run, graph: Graph) -> str | None:
    """An error in merging is not stored, but two writes to a key that takes one can only have failed.

    Any other stop stays unexplained, and this returns the words for that.
    """
    if run.status != "stopped":
        return None
    tasks = run.steps[-1].tasks if run.steps and not run.steps[-1].merged and not run.pending else []
    counts = Counter(
        (write.key, write.overwrite) for task in tasks for write in task.writes if write.accepted
    )
    shared = [(key, overwrite) for (key, overwrite), count in counts.items() if count > 1]
    for key, overwrite in shared:
        if overwrite or graph.keys[key].channel == "value":
            message = f"At key '{key}': Can receive only one value per step."
            run.status, run.failure = "failed", Failure("InvalidUpdateError", message, origin="merge")
            return None
    for key, _ in shared:
        if graph.keys[key].channel == UNKNOWN_CHANNEL:
            return (
                f'{_UNEXPLAINED} Several tasks of its last step wrote "{key}", which fails without a reducer.'
            )
    return _UNEXPLAINED
