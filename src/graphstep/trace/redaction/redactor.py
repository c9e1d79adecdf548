"""Learn a trace's secrets from its new parts, and hide them in any part."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from graphstep.trace.growth import Growth
from graphstep.trace.redaction.markers import Markers
from graphstep.trace.redaction.names import Suspicion, confirms, is_stand_in, suspicion_of
from graphstep.trace.redaction.patterns import secrets_in, settled_length
from graphstep.trace.redaction.process import STARS, ProcessSecrets, as_text, wrapped_secret
from graphstep.trace.redaction.texts import texts_in, with_texts
from graphstep.trace.run import Step
from graphstep.trace.splice import base_of
from graphstep.trace.trace import Trace
from graphstep.trace.values import CONTAINERS, MAPPINGS, Entry, ValueId, Values

T = TypeVar("T")

_SECRET_NUMBERS = range(1_000, 10**40)  # smaller ones are counts and switches
_WEAKER: dict[Suspicion, Suspicion] = {"sure": "likely", "likely": "maybe", "maybe": "maybe"}


class Redactor:
    def __init__(self) -> None:
        self._markers = Markers()
        self._process = ProcessSecrets()
        self._values = Values()
        self._values_seen = self._graphs_seen = 0
        self._names: set[str] = set()  # of nodes and keys
        self._suspect_keys: dict[ValueId, Suspicion] = {}
        self._followed: set[tuple[ValueId, Suspicion]] = set()
        self._settled: dict[ValueId, int] = {}  # of each grown text; see `settled_length`
        self._texts: set[str] = set()  # those outside the values
        self._tainted = False  # whether any of `_texts` holds a secret

    @property
    def hidden(self) -> int:
        return self._markers.used

    def learn(
        self,
        trace: Trace,
        steps: list[Step],
        sources: dict[str, str],
        parts: object,
        *,
        thorough: bool = True,
    ) -> set[str]:
        """The secrets first seen in these parts, or in the values added since the last call."""
        self._values, self._markers.earlier = trace.values, trace.hidden
        for top in trace.graphs[self._graphs_seen :]:
            self._graphs_seen += 1
            self._names.update(name for _, graph in top.walk() for name in (*graph.nodes, *graph.keys))
        texts = texts_in([steps, parts, list(sources)]) - self._texts
        self._texts |= texts
        found = {*self._from_values(), *self._from_states(steps), *secrets_in("\0".join(texts))}
        for source in sources.values():
            found.update(secrets_in(source, code=True))
        # In `{"password": "reset_password"}` the value is a node to go to.
        found = {secret for secret in found - self._names if not is_stand_in(secret)}
        new = (found | self._process.new(trace, thorough=thorough)) - self._markers.known
        for secret in sorted(new):
            self._markers.add(secret)
        if not self._tainted:
            self._tainted = self._markers.occur_in(self._texts if new else texts)
        return new

    def part(self, part: T) -> T:
        """A part that `learn` was given, or a copy of it without its secrets."""
        return with_texts(part, self._markers.hide) if self._tainted else part

    def sources(self, sources: dict[str, str]) -> dict[str, str]:
        hide = self._markers.hide
        return {hide(path): hide(text, keep_lines=True) for path, text in sources.items()}

    def entry(self, value: ValueId, entry: Entry) -> Entry:
        kind, type_name, head, items = entry
        if kind in CONTAINERS:
            return entry
        markers = self._markers
        if kind == "opaque" and head.count(STARS) == 1 and "Secret" in type_name:
            head = head.replace(STARS, markers.marker(wrapped_secret(self._values, value) or value))
        elif type(head) is str:
            head = markers.hide(head)
        elif type(head) is Growth and markers.known:
            start, text = (markers.hide(self._values.scalar(each)) for each in (head.base, value))
            head = Growth(head.base, text[len(start) :]) if text.startswith(start) else text
        elif type(head) is bytes:
            head = markers.hide(as_text(head)).encode(errors="surrogateescape")
        elif type(head) is int and head in _SECRET_NUMBERS and str(head) in markers.known:
            return ("atom", "hidden int", markers.marker(str(head)), ())
        return (kind, type_name, head, items)

    def _from_values(self) -> Iterator[str]:
        entries, suspects, texts = self._values.entries[self._values_seen :], self._suspect_keys, []
        for value, (kind, _, head, items) in enumerate(entries, self._values_seen):
            if kind in MAPPINGS:
                if suspects and not suspects.keys().isdisjoint(items[::2]):
                    for key, item in zip(items[::2], items[1::2], strict=True):
                        yield from self._under(suspects.get(key), item)
            elif type(head) is str or type(head) is bytes:
                texts.append(text := as_text(head))
                if len(text) <= 80 and (suspicion := suspicion_of(text)):
                    suspects[value] = suspicion
            elif type(head) is Growth:
                start = self._settled.get(head.base, 0)
                texts.append(text := self._values.scalar(value)[start:])
                self._settled[value] = start + settled_length(text)
        self._values_seen += len(entries)
        yield from secrets_in("\0".join(texts))

    def _from_states(self, steps: Iterable[Step]) -> Iterator[str]:
        for step in steps:
            keyed: list[tuple[str, ValueId | None]] = [*step.before.items(), *step.state.items()]
            for task in step.tasks:
                keyed += [(write.key, write.value) for write in task.writes]
                keyed += [
                    (change.key, side) for change in task.mutations for side in (change.before, change.after)
                ]
                for run in task.runs:
                    yield from self._from_states(run.steps)
            for key, value in keyed:
                if value is not None and (suspicion := suspicion_of(key)):
                    yield from self._under(suspicion, value)

    def _under(self, suspicion: Suspicion | None, top: ValueId) -> Iterator[str]:
        """The secrets in a value that a suspect name holds. A mapping there holds other things as well."""
        waiting = [(top, suspicion)] if suspicion else []
        while waiting:
            value, suspicion = place = waiting.pop()
            if place in self._followed:
                continue
            self._followed.add(place)
            kind, _, head, items = self._values.entries[value]
            if kind in CONTAINERS:
                waiting += [] if (base := base_of(head)) is None else [(base, suspicion)]
                inner = _WEAKER[suspicion] if kind in MAPPINGS else suspicion
                waiting += [(item, inner) for item in (items[1::2] if kind in MAPPINGS else items)]
            elif type(head) is int:
                if suspicion == "sure" and head in _SECRET_NUMBERS:
                    yield str(head)
            elif kind != "opaque" and isinstance(head, str | bytes | Growth):
                text = as_text(self._values.scalar(value)).strip()
                if kind == "atom" and text[:1] in "'\"":  # a subclass of str, as its repr
                    text = text[1:-1]
                elif kind == "atom" and self._values.type_name(value) != "UUID":
                    continue
                # Of "Bearer abc" the secret is "abc", which may also appear alone.
                text = text.removeprefix("Bearer ").removeprefix("Basic ")
                if confirms(suspicion, text):
                    yield text
