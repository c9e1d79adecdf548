"""Run every rule, and reduce what they report to one finding for each cause."""

import traceback
from dataclasses import dataclass

from graphstep.rules.catalogue import RULES
from graphstep.rules.evidence import Evidence
from graphstep.rules.rule import Fault, Rule
from graphstep.rules.suppression import Suppressions
from graphstep.trace.finding import Finding, Severity
from graphstep.trace.trace import Trace
from graphstep.trace.walk import TaskPlace

_RANK = {"error": 0, "warning": 1, "note": 2}


@dataclass(slots=True)
class _Cause:
    rule: Rule
    fault: Fault
    severity: Severity
    count: int = 1

    @property
    def involves(self) -> set[str]:
        return self.fault.involves | ({self.fault.key} if self.fault.key else set())


def judge(trace: Trace) -> None:
    """Set `trace.findings`: errors and warnings in the order of the run, then notes."""
    evidence, suppressions = Evidence(trace), Suppressions(trace)
    causes: dict[tuple[str, str | None, str | None], _Cause] = {}
    for rule in RULES.values():
        for fault in _faults(rule, evidence):
            fault.at = fault.at or evidence.where_added(fault.node)
            new = _Cause(rule, fault, fault.severity or rule.severity)
            owner = (fault.node or "").rpartition("/")[0] if fault.of_schema else fault.node
            known = causes.get(identity := (rule.name, owner, fault.key))
            if known and _RANK[known.severity] <= _RANK[new.severity]:
                known.count += known.severity == new.severity
            elif not suppressions.covers(rule.name, fault.at):
                causes[identity] = new
    findings = [_finding(cause) for cause in _first_causes(list(causes.values()))]
    trace.findings = sorted(
        findings, key=lambda found: (not found.fails_check, found.step or 0, found.within)
    )


def _faults(rule: Rule, evidence: Evidence) -> list[Fault]:
    faults: list[Fault] = []
    try:
        faults.extend(rule.check(evidence))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        gap = (
            f"The rule {rule.name} crashed. This is a bug in graphstep: "
            f"{type(error).__name__} in {place.name}."
        )
        if gap not in evidence.trace.gaps:
            evidence.trace.gaps.append(gap)
    return faults


def _first_causes(causes: list[_Cause]) -> list[_Cause]:
    """Drop each fault that another one brought about. An exception becomes evidence for its cause."""
    serious = [cause for cause in causes if cause.severity != "note"]
    blamed = {(cause.fault.node, cause.fault.key) for cause in serious}
    kept = []
    for effect in causes:
        if effect.severity == "note" and (effect.fault.node, effect.fault.key) in blamed:
            continue
        origins = (
            c for c in serious if c.rule.name in effect.rule.yields_to and c.involves & effect.involves
        )
        origin = next(origins, None)
        if origin is None or (
            effect.rule.name == "duplicated-items" and origin.fault.node != effect.fault.node
        ):
            kept.append(effect)
        elif effect.rule.loud and origin.rule.name != "unknown-route":
            origin.severity = "error"
            raised = dict(effect.fault.evidence).get("raised")
            then = f"{effect.fault.node} raised {raised}" if raised else effect.fault.message
            origin.fault.evidence.append(("then", then))
    return kept


def _finding(cause: _Cause) -> Finding:
    fault = cause.fault
    place = fault.where if isinstance(fault.where, TaskPlace) else fault.shown_at
    step, within = place.address() if place else (None, ())
    return Finding(
        rule=cause.rule.name,
        severity=cause.severity,
        node=fault.node,
        key=fault.key,
        step=step,
        file=fault.at.file if fault.at else None,
        line=fault.at.line if fault.at else None,
        message=fault.message,
        fix=fault.fix,
        evidence=tuple(fault.evidence),
        within=within,
        count=cause.count,
    )
