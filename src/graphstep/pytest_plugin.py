"""`pytest --graphstep`: record every graph run in a suite, and fail the tests whose runs have findings."""

import re
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

import pytest

if TYPE_CHECKING:
    from graphstep.trace.trace import Trace


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("graphstep")
    group.addoption("--graphstep", action="store_true", help="fail tests whose LangGraph runs have findings")
    group.addoption(
        "--graphstep-dir",
        default="graphstep-traces",
        metavar="DIR",
        help="where the traces of those runs are saved (default: %(default)s)",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "graphstep_ignore(*rules): do not fail on these rules, or on any")
    if config.getoption("graphstep"):
        config.pluginmanager.register(
            _Checker(config.invocation_params.dir / config.getoption("graphstep_dir"))
        )


def _warn_of_unknown_rules(item: pytest.Item) -> None:
    from graphstep.loader.errors import suggestion
    from graphstep.rules import RULES

    for name in [str(rule) for mark in item.iter_markers("graphstep_ignore") for rule in mark.args]:
        if name not in RULES:
            problem = f'graphstep_ignore: there is no rule "{name}".{suggestion(name, RULES)}'
            item.warn(pytest.PytestWarning(problem))


class _Checker:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.traces: list[Trace] = []  # the current test's, its fixtures' included

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_setup(self) -> Generator[None, object, object]:
        self.traces = []
        return (yield from self._watched())

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, object]:
        _warn_of_unknown_rules(item)
        try:
            result = yield from self._watched()
        except (Exception, pytest.fail.Exception):
            item.add_report_section("call", "graphstep", self._report(item, passed=False))
            raise
        if report := self._report(item, passed=True):
            pytest.fail(report, pytrace=False)
        return result

    def _watched(self) -> Generator[None, object, object]:
        from graphstep.api import watch

        with watch() as traces:
            try:
                return (yield)
            finally:
                self.traces += traces

    def _report(self, item: pytest.Item, *, passed: bool) -> str:
        from graphstep.report import diagnostic, printable
        from graphstep.rules import RULES

        ignored = {str(rule) for mark in item.iter_markers("graphstep_ignore") for rule in mark.args or RULES}
        if passed:  # the test caught the exception, so it meant the run to fail
            ignored |= {name for name, rule in RULES.items() if rule.loud}
        parts: dict[object, str] = {}
        for number, trace in enumerate(self.traces, 1):
            if not trace.findings:
                continue
            shown = printable(trace)
            new = {
                cause: diagnostic(shown, finding)
                for finding in shown.findings
                if finding.fails_check and finding.rule not in ignored
                if (cause := (finding.rule, finding.node, finding.key, finding.file, finding.line))
                not in parts
            }
            if new:
                parts.update(new.items())
                parts[number] = self._save(trace, item, number)
        return "\n\n".join(parts.values())

    def _save(self, trace: "Trace", item: pytest.Item, number: int) -> str:
        # The checksum keeps apart the tests whose ids differ only in what a file name cannot hold.
        name = re.sub(r"[^\w.-]+", "-", item.name, flags=re.ASCII).strip("-")[:80]
        path = self.folder / f"{name}-{crc32(ascii(item.nodeid).encode()):08x}-{number}.graphstep"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            trace.save(path)
        except (OSError, ValueError) as error:
            return f"The trace could not be saved: {error}"
        return f"Replay it: graphstep {path}"
