"""A trace's findings for the terminal, and as JSON. Both end up in logs, so secrets are hidden."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from click import style

from graphstep.rules.suppression import source_line
from graphstep.rules.wording import counted, listing
from graphstep.trace.finding import Finding, Severity
from graphstep.trace.preview import preview_state
from graphstep.trace.redaction import redacted
from graphstep.trace.restore import to_json
from graphstep.trace.run import Run
from graphstep.trace.topology import Location
from graphstep.trace.trace import Trace

_COLOURS: dict[Severity, str] = {"error": "red", "warning": "yellow", "note": "cyan"}
_WAYS_ON = {"not-run": "; give --input to run it", "interrupted": "; --resume answers it"}
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(trace: Trace) -> Trace:
    """What a report shows of a trace, without secrets. Most steps are left out, for speed."""
    shown = {finding.step for finding in trace.findings} | {len(trace.steps) - 1}
    steps = [step for step in trace.steps if step.index in shown]
    return redacted(replace(trace, run=replace(trace.run, steps=steps)))


def without_secrets(message: str, trace: Trace | None = None) -> str:
    """Hides what the message itself and the environment show to be secret, and what `trace` does."""
    return printable(replace(trace or Trace([], Run(0)), gaps=[message])).gaps[0]


def as_json(trace: Trace, *, redact: bool = True) -> dict[str, Any]:
    trace = printable(trace) if redact else trace
    report = {
        "status": trace.status,
        "output": None if trace.result is None else to_json(trace.values, trace.result),
        "findings": [_finding_json(finding) for finding in trace.findings],
        "gaps": trace.gaps,
    }
    if trace.failure:
        report["error"] = f"{trace.failure.type}: {trace.failure.message}"
    return report


def _finding_json(finding: Finding) -> dict[str, Any]:
    names = ("rule", "severity", "node", "key", "step", "file", "line", "message", "fix", "count")
    evidence = [{"label": label, "text": text} for label, text in finding.evidence]
    return {name: getattr(finding, name) for name in names} | {
        "file": _shown(finding.file),
        "evidence": evidence,
    }


def as_text(trace: Trace, color: bool = False, *, redact: bool = True, from_code: bool = False) -> str:
    """`from_code` says that the target can be run again, so that the report may suggest options for that."""
    steps = max(len(trace.steps) - 1, 0)  # as the player and the findings number them, from the input's 0
    trace = printable(trace) if redact else trace
    parts = [diagnostic(trace, finding, color) for finding in trace.findings]
    notes = [f"note: {_plain(gap)}" for gap in trace.gaps]
    parts.append("\n".join([*notes, *_summary(trace, steps, from_code)]))
    return "\n\n".join(parts)


def diagnostic(trace: Trace, finding: Finding, color: bool = False) -> str:
    """One of a trace's findings. It hides nothing itself: take both from `printable`."""

    def paint(text: str, colour: str | None = None) -> str:
        return style(text, fg=colour, bold=True) if color else text

    colour = _COLOURS[finding.severity]
    margin = " " * len(str(finding.line or ""))
    bar = paint(f"{margin} |", "blue")
    where = [
        f"{_shown(finding.file)}:{finding.line}" if finding.file else "",
        f"node {finding.node}" if finding.node else "",
        "" if finding.step is None else f"step {finding.step}",
        f"{finding.count:,} times" if finding.count > 1 else "",
    ]
    lines = [f"{paint(f'{finding.severity}[{finding.rule}]', colour)}: {paint(_plain(finding.message))}"]
    if any(where):
        lines.append(f"{margin}{paint('-->', 'blue')} {_plain('  '.join(filter(None, where)))}")
    if finding.file and finding.line and (source := source_line(trace, Location(finding.file, finding.line))):
        source = _plain(source.rstrip().expandtabs(4))
        start, end = _span(source, finding.key)
        numbered = paint(f"{finding.line} |", "blue")
        lines += [bar, f"{numbered} {source}", f"{bar} {' ' * start}{paint('^' * (end - start), colour)}"]
    lines += [f"{margin} = {_plain(label)}: {_plain(text)}" for label, text in finding.evidence]
    return "\n".join([*lines, f"{paint('fix', 'green')}: {_plain(finding.fix)}"])


def _span(source: str, key: str | None) -> tuple[int, int]:
    match = re.search(rf"""["']?\b{re.escape(key)}\b["']?""", source) if key else None
    return match.span() if match else (len(source) - len(source.lstrip()), len(source))


def _summary(trace: Trace, count: int, from_code: bool) -> list[str]:
    steps = counted(count, "step")
    outcome = {
        "not-run": "Checked the graph's structure only",
        "completed": f"The run completed in {steps}",
        "failed": f"The run failed after {steps}",
        "interrupted": f"The run is paused at {listing(trace.run.pending) or 'its end'} after {steps}",
    }.get(trace.status, f"The run was cut short after {steps}")
    if from_code:
        outcome += _WAYS_ON.get(trace.status, "")
    found = tally(finding.severity for finding in trace.findings)
    output = (
        [] if trace.result is None else [f"Output: {_plain(preview_state(trace.values, trace.result, 400))}"]
    )
    return [*output, _plain(f"{outcome}. {f'Found {found}.' if found else 'No findings.'}")]


def tally(severities: Iterable[Severity]) -> str:
    """Such as "2 errors and 1 note". Empty when there are none."""
    counts = Counter(severities)
    return listing(counted(counts[name], name) for name in _COLOURS if name in counts)


def _shown(file: str | None) -> str | None:
    with suppress(ValueError, TypeError):
        return str(Path(file).relative_to(Path.cwd()))  # type: ignore[arg-type]
    return file


def _plain(text: str) -> str:
    """Users' text cannot move the cursor or start a line of its own."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)
