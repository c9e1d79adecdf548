"""The trace: everything known about one run."""

from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from graphstep.trace.finding import Finding
from graphstep.trace.restore import to_python
from graphstep.trace.run import Failure, Run, Status, Step
from graphstep.trace.topology import ROOT, Graph
from graphstep.trace.values import ValueId, Values


@dataclass(slots=True, eq=False, repr=False)
class Trace:
    graphs: list[Graph]
    run: Run
    values: Values = field(default_factory=Values)
    sources: dict[str, str] = field(default_factory=dict)  # the user's files, by path
    result: ValueId | None = None  # what `invoke` returns
    config: ValueId | None = None  # the user's own `configurable` entries
    context: ValueId | None = None
    gaps: list[str] = field(default_factory=list)  # what could not be captured or checked, in words
    findings: list[Finding] = field(default_factory=list)
    hidden: int = 0  # how many different secrets were replaced by markers
    # Texts in this trace that only the process that recorded it could tell to be secret.
    secrets: set[str] = field(default_factory=set)

    @property
    def graph(self) -> Graph:
        return self.graphs[self.run.graph]

    @property
    def status(self) -> Status:
        return self.run.status

    @property
    def failure(self) -> Failure | None:
        return self.run.failure

    @property
    def steps(self) -> list[Step]:
        """Step 0 is the input, and step n is superstep n."""
        return self.run.steps

    @property
    def output(self) -> Any:
        """What `invoke` returns; None for a run that failed."""
        return None if self.result is None else to_python(self.values, self.result)

    def state_at(self, step: int) -> Any:
        """A new copy of the state after a step, as it was then."""
        state = {key: to_python(self.values, value) for key, value in self.steps[step].state.items()}
        return state.get(ROOT) if list(self.graph.keys) == [ROOT] else state

    def save(self, path: str | PathLike[str], *, redact: bool = True) -> None:
        """Write a `*.graphstep` file, with secrets hidden. A failure leaves an existing file as it was."""
        from graphstep.trace.file.writer import save_trace  # which imports this module

        save_trace(self, path, redact=redact)

    def _repr_html_(self) -> str:
        """Jupyter's hook: the player, inline. A notebook gets saved and shared, so secrets are hidden."""
        from graphstep.trace.redaction import redacted
        from graphstep.view.export import notebook_html

        return notebook_html(redacted(self))

    def __repr__(self) -> str:
        steps = max(len(self.steps) - 1, 0)
        return f"<Trace of {self.graph.name}: {self.status}, {steps} steps, {len(self.findings)} findings>"
