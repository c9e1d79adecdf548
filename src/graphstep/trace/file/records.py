"""Turn what is new in a trace into the file's records."""

import dataclasses
from copy import copy
from typing import Any

from graphstep.trace.file.entries import Extents, entry_to_json
from graphstep.trace.file.lines import SUMMARY_FIELDS
from graphstep.trace.file.references import value_ids
from graphstep.trace.redaction.redactor import Redactor
from graphstep.trace.run import Run, Step
from graphstep.trace.splice import base_of
from graphstep.trace.topology import Graph
from graphstep.trace.trace import Trace
from graphstep.trace.values import CONTAINERS, ValueId

Record = dict[str, Any]


@dataclasses.dataclass(slots=True)
class News:
    """The parts of a trace that have not been written. Its values follow from them."""

    graphs: list[Graph]
    sources: dict[str, str]
    steps: list[Step]
    summary: dict[str, Any]
    ending: Run | None  # without its steps


class Records:
    """Remembers how much of a trace has been turned into records."""

    def __init__(self, redactor: Redactor | None) -> None:
        self.steps = self.values = 0
        self.binary: list[bytes] = []  # values that the records hold in base64, where no search finds them
        self._redactor = redactor
        self._graphs = 0
        self._sources: set[str] = set()
        self._latest: Record = {}
        self._extents = Extents()
        self._cut: set[ValueId] = set()
        self._gaps: dict[str, None] = {}

    def news(self, trace: Trace, *, finished: bool) -> News:
        sources = {path: text for path, text in trace.sources.copy().items() if path not in self._sources}
        summary = {name: copy(getattr(trace, name)) for name in SUMMARY_FIELDS}
        ending = dataclasses.replace(trace.run, steps=[], pending=[*trace.run.pending]) if finished else None
        return News(trace.graphs[self._graphs :], sources, trace.steps[self.steps :], summary, ending)

    def of(self, trace: Trace, news: News) -> list[Record]:
        self._graphs += len(news.graphs)
        self._sources.update(news.sources)
        self.steps += len(news.steps)
        if redactor := self._redactor:
            part, sources = redactor.part, redactor.sources(news.sources)
            news = News(part(news.graphs), sources, part(news.steps), part(news.summary), part(news.ending))
        opening: Record = {
            name: part for name, part in (("graphs", news.graphs), ("sources", news.sources)) if part
        }
        records = [opening]
        if opening or news.steps or not news.ending:
            opening |= self._new_values(trace, [news.summary["config"], news.summary["context"]])
            opening |= self._changes(news.summary | {"result": None}, Run(trace.run.graph))
        for step in news.steps:
            # Each step follows just the values that it needs, so that a file cut short keeps the most.
            record = self._new_values(trace, value_ids(step))
            if self._redactor and self._redactor.hidden != self._latest["trace"]["hidden"]:
                record |= self._changes(news.summary | {"result": None}, Run(trace.run.graph))
            records.append(record | {"step": step})
        if news.ending:
            rest = self._new_values(trace, [len(trace.values.entries) - 1])
            records.append(rest | self._changes(news.summary, news.ending))
        return [record for record in records if record]

    def _changes(self, summary: dict[str, Any], run: Run) -> Record:
        summary = summary | {"gaps": list(dict.fromkeys([*summary["gaps"], *self._gaps]))}
        if self._redactor:
            summary["hidden"] = self._redactor.hidden
        changes = {
            name: now for name, now in (("trace", summary), ("run", run)) if now != self._latest.get(name)
        }
        self._latest |= changes
        return changes

    def _new_values(self, trace: Trace, ids: list[Any]) -> Record:
        needed = max([-1, *[value for value in ids if value is not None]]) + 1
        new = []
        for value, entry in enumerate(trace.values.entries[self.values : needed], self.values):
            if self._redactor:
                entry = self._redactor.entry(value, entry)
            if fault := self._extents.add(entry):
                self._gaps[f"A value that {fault} is left out."] = None
            if fault or (self._cut and entry[0] in CONTAINERS and base_of(entry[2]) in self._cut):
                self._cut.add(value)
                entry = ("opaque", entry[1], "<left out>", ())
            elif entry[1] == "bytes":
                self.binary.append(entry[2])
            new.append(entry_to_json(entry))
        self.values += len(new)
        return {"values": new} if new else {}
