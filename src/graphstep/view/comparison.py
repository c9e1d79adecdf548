"""How two runs differ: in path, in state and in findings."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import zip_longest

from graphstep.rules.wording import tallied
from graphstep.trace.diff import Change, comparable
from graphstep.trace.finding import Finding
from graphstep.trace.preview import preview
from graphstep.trace.run import Step
from graphstep.trace.splice import Splice
from graphstep.trace.topology import START
from graphstep.trace.trace import Trace
from graphstep.trace.values import CONTAINERS, MAPPINGS, ValueId, Values

# These differ between any two runs, and would hide where the runs really part.
_INCIDENTAL = frozenset({"id", "tool_call_id", "response_metadata", "usage_metadata"})
_SHOWN = 110


@dataclass(frozen=True, slots=True)
class Difference:
    """The first place at which one key differs."""

    place: str  # such as `order["items"][2]`
    left: str
    right: str


@dataclass(frozen=True, slots=True)
class StepPair:
    steps: tuple[int, int]  # each run's own step; one that has ended stays on its last
    paths: tuple[str, str]  # what ran
    differences: list[Difference]

    @property
    def differs(self) -> bool:
        return self.paths[0] != self.paths[1] or bool(self.differences)


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: list[StepPair]
    only_left: list[Finding]
    only_right: list[Finding]
    in_both: list[Finding]

    @property
    def divergence(self) -> int | None:
        """The first pair that differs."""
        return next((index for index, pair in enumerate(self.pairs) if pair.differs), None)

    def beside(self, side: int, step: int) -> tuple[int, int]:
        """The pair that one run's step leads up to, and the other run's step that is as far from it."""
        index = min(bisect_left(self.pairs, step, key=lambda pair: pair.steps[side]), len(self.pairs) - 1)
        own, other = self.pairs[index].steps[side], self.pairs[index].steps[1 - side]
        earliest = min(self.pairs[index - 1].steps[1 - side] + 1, other) if index else 0
        return index, max(earliest, other - own + step)


def compare(left: Trace, right: Trace) -> Comparison:
    """Both runs have at least one step."""
    common = Values()
    sides = [(_supersteps(trace), _translate(trace.values, common)) for trace in (left, right)]
    found: dict[tuple[str, ValueId | None, ValueId | None], Difference] = {}
    pairs = []
    for both in zip_longest(sides[0][0], sides[1][0]):
        steps = [
            own[-1][1] if entry is None else entry[1] for entry, (own, _) in zip(both, sides, strict=True)
        ]
        first, second = (
            {key: ids[value] for key, value in step.state.items()}
            for step, (_, ids) in zip(steps, sides, strict=True)
        )
        differences = []
        for key in first | second:
            which = (key, first.get(key), second.get(key))
            if which[1] != which[2] and not _is_unwritten(common, key, which[1:], left, right):
                found[which] = found.get(which) or _first_difference(common, *which)
                differences.append(found[which])
        path, other_path = ("(ended)" if entry is None else entry[0] for entry in both)
        pairs.append(StepPair((steps[0].index, steps[1].index), (path, other_path), differences))

    ours, theirs = ({(f.rule, f.node, f.key): f for f in t.findings if f.fails_check} for t in (left, right))
    return Comparison(
        pairs,
        [finding for cause, finding in ours.items() if cause not in theirs],
        [finding for cause, finding in theirs.items() if cause not in ours],
        [finding for cause, finding in ours.items() if cause in theirs],
    )


def _is_unwritten(values: Values, key: str, held: tuple[ValueId | None, ...], *traces: Trace) -> bool:
    """A key with a reducer starts empty and one without starts absent, which is no real difference."""
    starts_empty = any(key in trace.steps[0].before for trace in traces)
    return starts_empty and None in held and all(value is None or values.is_empty(value) for value in held)


def _supersteps(trace: Trace) -> list[tuple[str, Step]]:
    """What ran in each superstep, and the step that holds its outcome.

    A pause and an edit take steps of their own. Leaving out the one and folding in the other lines a fork up
    with its parent.
    """
    steps = trace.steps
    found: list[tuple[str, Step]] = []
    for step, following in zip_longest(steps, steps[1:]):
        if step.kind == "resume" and found:
            if step.state != found[-1][1].state:
                found[-1] = (found[-1][0], step)
        elif not found or (step.tasks and (step.merged or following is None or following.kind != "resume")):
            found.append((_what_ran(step), step))
    return found


def _what_ran(step: Step) -> str:
    names = []
    for task in step.tasks:
        inner = " → ".join(_what_ran(each) for run in task.runs[:3] for each in run.steps[1:50] if each.tasks)
        name = "input" if task.node == START else task.node
        name += (f" ({inner})" if inner else "") + (
            f" {task.outcome}" if task.failure or task.interrupts else ""
        )
        names.append(name)
    return ", ".join(tallied(names))


def _translate(values: Values, common: Values) -> list[ValueId]:
    """Copy a table into one that both runs share, where equal values get equal ids."""
    ids: list[ValueId] = []
    for value, (kind, _, head, own) in enumerate(values.entries):
        name = values.type_name(value)  # a file and its fixed copy are different modules
        if kind == "scalar":
            ids.append(common.add_scalar(values.scalar(value)))
        elif kind not in CONTAINERS:
            ids.append(common.add((kind, name, head, tuple(ids[item] for item in own))))
        elif kind in ("list", "tuple") and type(head) is Splice:
            ids.append(common.splice(Splice(ids[head.base], head.edits), tuple(ids[item] for item in own)))
        elif kind in ("list", "tuple") and head is not None:
            ids.append(common.extend(ids[head], tuple(ids[item] for item in own)))
        elif kind in MAPPINGS:
            fields = values.fields(value) if kind in ("message", "dict") else {}
            incidental = kind == "message" or values.scalar(fields.get("type")) == "tool_call"
            kept = (
                (ids[key], ids[item])
                for key, item in values.pairs(value).items()
                if not (incidental and values.scalar(key) in _INCIDENTAL)
            )
            ids.append(
                common.add_container(kind, name, tuple(part for pair in sorted(kept) for part in pair))
            )
        else:
            items = [ids[item] for item in values.items(value)]
            ids.append(common.add_container(kind, name, tuple(sorted(items) if kind == "set" else items)))
    return ids


def _first_difference(values: Values, place: str, left: ValueId | None, right: ValueId | None) -> Difference:
    """Go down to the differing item, unless the whole values are short enough to show."""
    while (
        left is not None
        and right is not None
        and comparable(values, left, right)
        and values.kind(left) != "set"
    ):
        if max(len(preview(values, side, _SHOWN)) for side in (left, right)) < _SHOWN:
            break
        change = _first_change(values, left, right)
        if change.key is None:
            place += f"[{change.old_index}]"
        elif values.kind(left) == "dict":
            place += f"[{preview(values, change.key, 30)}]"
        else:
            place += f".{values.scalar(change.key)}"
        left, right = change.old, change.new
    return Difference(place, preview(values, left, _SHOWN), preview(values, right, _SHOWN))


def _first_change(values: Values, left: ValueId, right: ValueId) -> Change:
    """By position or key. Aligning two long lists at every step would take too long."""
    if values.kind(left) in MAPPINGS:
        ours, theirs = values.pairs(left), values.pairs(right)
        changes = (Change(ours.get(key), theirs.get(key), key=key) for key in ours | theirs)
    else:
        items = enumerate(zip_longest(values.items(left), values.items(right)))
        changes = (Change(old, new, index) for index, (old, new) in items if old != new)
    return next((change for change in changes if change.old != change.new), Change(None, None, 0))
