"""What a rule is, and what it reports."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from inspect import cleandoc

from graphstep.rules.evidence import Evidence
from graphstep.trace.finding import Severity
from graphstep.trace.topology import Location
from graphstep.trace.walk import TaskPlace


@dataclass(slots=True)
class Fault:
    """One showing of a fault. Those of one rule, node and key become one finding."""

    where: TaskPlace | str | None  # the task, or a node's path where the structure alone shows it
    key: str | None
    at: Location | None
    message: str
    fix: str
    evidence: list[tuple[str, str]] = field(default_factory=list)
    severity: Severity | None = None  # when it is not the rule's own
    # Keys and nodes besides `key`, by which a fault is matched with the one that caused it.
    involves: set[str] = field(default_factory=set)
    of_schema: bool = False  # one cause for the key, whichever nodes show it
    shown_at: TaskPlace | None = None  # the step to show, when the blamed node has no task

    @property
    def node(self) -> str | None:
        return self.where.path if isinstance(self.where, TaskPlace) else self.where


Check = Callable[[Evidence], Iterable[Fault]]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    severity: Severity
    summary: str
    explanation: str  # Markdown
    check: Check
    loud: bool = False  # the run fails, and the finding explains why
    yields_to: tuple[str, ...] = ()  # the rules whose fault, on a key or node in common, is the cause

    def example(self, twin: str) -> str:
        """The id of the "broken" or "fixed" sample."""
        return f"faults/{self.name.replace('-', '_')}_{twin}"


def rule(
    name: str, severity: Severity, *, loud: bool = False, yields_to: tuple[str, ...] = ()
) -> Callable[[Check], Rule]:
    """Make a rule of a function. Its docstring is the rule's summary and explanation."""

    def make(check: Check) -> Rule:
        summary, _, explanation = cleandoc(check.__doc__ or "").partition("\n\n")
        return Rule(name, severity, summary, explanation, check, loud, yields_to)

    return make
