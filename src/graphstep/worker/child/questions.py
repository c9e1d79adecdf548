"""The questions that an interrupted run is waiting to have answered."""

from graphstep.trace.restore import to_json
from graphstep.trace.run import Task
from graphstep.trace.trace import Trace
from graphstep.worker.messages import Interrupt


def open_questions(trace: Trace) -> list[Interrupt]:
    found: dict[str, Interrupt] = {}

    def visit(tasks: list[Task], prefix: str) -> None:
        # The task that asked comes before those that merely passed the question on.
        for task in sorted(tasks, key=lambda task: task.kind != "call"):
            for run in task.runs:
                visit(run.steps[-1].tasks if run.steps else [], f"{prefix}{task.node}/")
            for pause in task.interrupts:
                asked = to_json(trace.values, pause)
                found.setdefault(asked["id"], Interrupt(asked["id"], prefix + task.node, asked["value"]))

    visit(trace.steps[-1].tasks if trace.steps else [], "")
    return list(found.values())
