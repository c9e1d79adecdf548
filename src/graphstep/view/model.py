"""Everything that the player shows, as plain data. `player/types.d.ts` gives its shape."""

import json
from typing import Any

from graphstep.trace.finding import Finding
from graphstep.trace.run import Call, Failure, Task
from graphstep.trace.topology import Graph, Location, display_name
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId
from graphstep.view.diagram import Box
from graphstep.view.drawing import box_label, dot_source, layout
from graphstep.view.listings import Listings
from graphstep.view.merge import Offer, merge_name, merge_rows
from graphstep.view.pauses import answers_in, due_next, furthest
from graphstep.view.scopes import Scope, position_of
from graphstep.view.trails import Journey
from graphstep.view.value_table import ValueTable

Data = dict[str, Any]


def view_model(trace: Trace) -> Data:
    return _Builder(trace).model()


def view_json(trace: Trace) -> str:
    """The view model as ASCII, which even a lone surrogate survives."""
    return json.dumps(view_model(trace), separators=(",", ":"), allow_nan=False, check_circular=False)


def _present(**fields: Any) -> Data:
    """The fields that hold something. Zero does: it is an id."""
    return {name: value for name, value in fields.items() if value or type(value) is int}


class _Builder:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.journey = Journey(trace)
        self.table = ValueTable(trace.values)
        self.listings = Listings(trace.sources)
        self.key_lists: dict[int, tuple[int, list[Data]]] = {}  # by the id() of a graph

    def model(self) -> Data:
        trace, diagram = self.trace, self.journey.diagram
        shapes = layout(dot_source(diagram))
        model = {
            "size": (shapes["width"], shapes["height"]),
            "boxes": [self._box(box) | {"shape": shapes["boxes"][box.id]} for box in diagram.boxes],
            "arrows": [
                shapes["arrows"][arrow.id]
                | {"kind": arrow.kind, "label": arrow.label, "first": arrow.first}
                | {"source": arrow.source.id, "target": arrow.target.id}
                for arrow in diagram.arrows
            ],
            "runs": [self._run(scope) for scope in self.journey.scopes],
            "furthest": dict(zip(("run", "step"), furthest(self.journey.scopes), strict=True)),
            "findings": [self._finding(finding) for finding in trace.findings],
            "gaps": trace.gaps,
            "hidden": trace.hidden,
            **_present(result=trace.result, config=trace.config, context=trace.context),
        }
        # These come last, because the parts above fill them.
        return model | {
            "keys": [keys for _, keys in self.key_lists.values()],
            "files": self.listings.files(),
            "diffs": self.table.diffs,
            "values": self.table.entries(),
            "messages": self.table.messages(),
        }

    def _box(self, box: Box) -> Data:
        place, span, node = self.listings.place, self.listings.span, box.node
        codes = [node.code, *node.tools, *(router.code for router in node.routers)] if node else []
        if box.kind == "task":
            definitions = (self.listings.definition(file, box.name) for file in self.trace.sources)
            codes = [code for code in definitions if code.at]
        return {
            "name": display_name(box.name),
            "label": box_label(box),
            "path": box.path,
            "kind": box.kind,
            "colour": box.colour,
            "cluster": bool(box.areas),
            "first": box.first,
            "code": [found for code in codes if (found := span(code))],
            # Pairs, because a user's key may be "__proto__".
            "writes": [
                (key, place(site.at)) for code in codes for key in code.writes for site in code.writes[key]
            ],
            "mutates": [(key, place(at)) for code in codes for key, at in code.mutates.items()],
        }

    def _keys(self, graph: Graph | None) -> int:
        if id(graph) not in self.key_lists:
            keys = [
                {"name": name, "label": display_name(name), "type": key.declared, "merge": merge_name(key)}
                for name, key in (graph.keys if graph else {}).items()
                if key.channel != "managed"
            ]
            self.key_lists[id(graph)] = (len(self.key_lists), keys)
        return self.key_lists[id(graph)][0]

    def _run(self, scope: Scope) -> Data:
        run, area = scope.run, self.journey.areas[scope.index]
        touched: dict[str, list[int]] = {}
        writers: dict[str, tuple[int, list[int]]] = {}
        steps = []
        for index, step in enumerate(run.steps):
            tasks, trail = scope.tasks[index], self.journey.trails[scope.index][index]
            rows = []
            for row in merge_rows(scope.graph, step, tasks):
                self.table.compare(row.before, row.after)
                touched.setdefault(row.key, []).append(index)
                if landed := [trail.boxes[offer.task].id for offer in row.offers if offer.lands]:
                    writers[row.key] = (index, list(dict.fromkeys(landed)))
                offers = [self._offer(offer) for offer in row.offers]
                known = _present(before=row.before, after=row.after, writer=writers.get(row.key))
                rows.append({"key": row.key, "offers": offers, **known})
            steps.append(
                {
                    "tasks": [
                        self._task(scope, task, box) for task, box in zip(tasks, trail.boxes, strict=True)
                    ],
                    "rows": rows,
                    "span": scope.spans[index],
                    "taken": [arrow.id for arrow in trail.taken],
                    "seconds": round(step.seconds, 5),
                    **_present(
                        kind=step.kind != "superstep" and step.kind,
                        resumedBy=step.kind == "resume" and ("edit" if step.is_edit else "resume"),
                        answers=step.kind == "resume" and answers_in(self.trace.values, step),
                        unmerged=not step.merged,
                        skipped=[arrow.id for arrow in trail.skipped],
                        values=step.values,
                        updates=step.updates,
                    ),
                }
            )
        parent = None
        if scope.parent:
            outer, index, task = scope.parent
            owner = self.journey.areas[outer.index].boxes[task.node, True]
            parent = {"run": outer.index, "step": index, "box": owner.id}
        return {
            "calls": scope.graph is None,
            "keys": self._keys(scope.graph),
            "status": run.status,
            "parent": parent,
            "steps": steps,
            "initial": list(run.steps[0].before.items()) if run.steps else [],
            "touched": list(touched.items()),
            "pending": [box.id for name in due_next(scope) if (box := area.boxes.get((name, True)))],
            "failure": self._failure(run.failure),
        }

    def _offer(self, offer: Offer) -> Data:
        data: Data = {"task": offer.task, "how": offer.how, "value": offer.value}
        if offer.how == "mutated":
            self.table.compare(offer.was, offer.value)
        return data | _present(lost=not offer.lands, was=offer.was, note=offer.note)

    def _task(self, scope: Scope, task: Task, box: Box) -> Data:
        return _present(
            box=box.id,
            send=task.kind == "send",
            outcome=task.outcome != "done" and task.outcome,
            payload=self._payload(task),
            returned=task.returned,
            seconds=round(task.seconds, 5),
            printed=task.printed,
            failure=self._failure(task.failure),
            retries=[self._failure(failure) for failure in task.retries],
            interrupts=[self.trace.values.fields(pause).get("value", pause) for pause in task.interrupts],
            routes=list(
                dict.fromkeys(_route_text(route.label, route.target, route.send) for route in task.routes)
            ),
            calls=[_call(call) for call in task.calls],
            runs=[inner for inner in scope.inner.get(id(task), ()) if self.journey.scopes[inner].run.steps],
        )

    def _payload(self, task: Task) -> ValueId | None:
        """A @task's is (args, kwargs), of which only what it was really given is worth showing."""
        values = self.trace.values
        parts = values.items(task.payload) if task.kind == "call" and task.payload is not None else ()
        if len(parts) != 2 or not values.is_empty(parts[1]):
            return task.payload
        arguments = values.items(parts[0])
        return arguments[0] if len(arguments) == 1 else parts[0]

    def _failure(self, failure: Failure | None) -> Data | None:
        if failure is None:
            return None
        frames = [
            {"at": self.listings.place(frame.at), "function": frame.function, "text": frame.text}
            for frame in failure.frames
        ]
        return {"type": failure.type, "message": failure.message, "frames": frames}

    def _finding(self, finding: Finding) -> Data:
        position = position_of(finding, self.journey.scopes)
        at = Location(finding.file, finding.line) if finding.file and finding.line else None
        return {
            "rule": finding.rule,
            "severity": finding.severity,
            "message": finding.message,
            "fix": finding.fix,
            "evidence": finding.evidence,
            "count": finding.count,
            "key": finding.key,
            "box": next(
                (box.id for box in self.journey.diagram.boxes if box.node and box.path == finding.node), None
            ),
            "at": self.listings.place(at),
            "position": position and {"run": position[0], "step": position[1]},
        }


def _route_text(label: str, target: str | None, send: bool) -> str:
    if send:
        return f"Send to {display_name(label)}"
    if target is None:
        return f"{label} (not in the path map)"
    return display_name(target) if label == target else f"{display_name(target)} (on {label})"


def _call(call: Call) -> Data:
    return _present(
        kind=call.kind,
        name=call.name,
        input=call.input,
        output=call.output,
        error=call.error,
        inputTokens=call.input_tokens,
        outputTokens=call.output_tokens,
        seconds=round(call.seconds, 5),
    )
