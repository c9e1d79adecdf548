"""The graph of each stored run: the user's own where it fits the checkpoints, else what they show."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from langgraph.pregel import Pregel

from graphstep.recorder.blueprint import blueprint_of
from graphstep.recorder.encoder import Encoder
from graphstep.recorder.schemas import KeyPlan
from graphstep.stored.checkpoints import UNKNOWN_NODE, Checkpoint
from graphstep.stored.inference import infer_shape
from graphstep.trace.channels import is_key
from graphstep.trace.run import Run
from graphstep.trace.topology import START, Graph
from graphstep.trace.trace import Trace


@dataclass(slots=True)
class Subject:
    """A graph that a stored run is about."""

    path: str  # "outer/" for a subgraph
    graph: Graph
    index: int
    compiled: Any = None
    plans: dict[str, KeyPlan] = field(default_factory=dict)
    subgraphs: dict[str, Any] = field(default_factory=dict)  # compiled, by node

    def holds(self, node: str, inner: "Subject") -> None:
        if self.compiled is None and node in self.graph.nodes and self.graph.nodes[node].subgraph is None:
            self.graph.nodes[node].subgraph = inner.graph

    def breaks_at(self, run: Run) -> bool:
        """Whether the graph was compiled to pause where the run ends."""
        if self.compiled is None or not run.pending:
            return False
        ran = [task.node for step in run.steps[-1:] for task in step.tasks if task.node != START]
        sides = (
            (self.compiled.interrupt_before_nodes, run.pending),
            (self.compiled.interrupt_after_nodes, ran),
        )
        return any(chosen == "*" or node in chosen for chosen, nodes in sides for node in nodes)


class Subjects:
    def __init__(self, trace: Trace, encoder: Encoder) -> None:
        self._trace, self._encoder = trace, encoder
        self._known: dict[tuple[str, bool], Subject] = {}

    @property
    def inferred_indexes(self) -> set[int]:
        return {subject.index for subject in self._known.values() if subject.compiled is None}

    def of(self, path: str, compiled: Any, checkpoints: list[Checkpoint]) -> Subject:
        if compiled is not None and (strangers := _strangers(compiled, checkpoints[-1])):
            self._encoder.note_gap(
                f"The graph {compiled.get_name()} lacks {', '.join(strangers[:5])}, which the thread holds. "
                "It is not the code that ran, so it is not used."
            )
            compiled = None
        subject = self._known.get((path, compiled is None))
        if subject is None:
            subject = self._known[path, compiled is None] = self._new(path, compiled)
        if compiled is None:
            infer_shape(subject.graph, checkpoints)
        for checkpoint in checkpoints if compiled is not None else ():  # LangGraph ignores a Send to no node
            checkpoint.tasks = [
                task for task in checkpoint.tasks if task.writes or task.node in (START, *compiled.nodes)
            ]
        if subject.graph.kind == "functional":
            _name_entrypoint(subject.graph, checkpoints)
        return subject

    def _new(self, path: str, compiled: Any) -> Subject:
        graphs = self._trace.graphs
        if compiled is None:
            graphs.append(Graph(path.rpartition("/")[0].rpartition("/")[2] or "stored thread"))
            return Subject(path, graphs[-1], len(graphs) - 1)
        blueprint = blueprint_of(compiled)
        graphs.append(_without_doubtful_uses(blueprint.graph))
        self._trace.sources |= blueprint.sources
        subgraphs = {name: inner for name, inner in compiled.get_subgraphs() if isinstance(inner, Pregel)}
        return Subject(path, graphs[-1], len(graphs) - 1, compiled, blueprint.keys, subgraphs)


def _without_doubtful_uses(original: Graph) -> Graph:
    """Checkpoints are saved in the background, so one may already show the next node's change in place.

    What such a node returns then looks like a part of the old value, and must not be judged as one.
    """
    graph = deepcopy(original)
    for node in graph.nodes.values():
        for key, sites in node.code.writes.items():
            for site in sites if node.code.mutates.keys() & {key, "*"} else ():
                site.uses = [used for used in site.uses if used != key]
    return graph


def _strangers(compiled: Any, last: Checkpoint) -> list[str]:
    """The nodes and keys of a thread that a graph does not have."""
    nodes = [name for name in last.ran if name not in compiled.nodes]
    keys = [name for name in last.written if is_key(name) and name not in compiled.channels]
    return keys if last.functional and len(nodes) < len(last.ran) else nodes + keys


def _name_entrypoint(graph: Graph, checkpoints: list[Checkpoint]) -> None:
    """The input triggers an @entrypoint itself, which runs its @tasks."""
    entry = next(name for name in graph.nodes if name != START)
    for checkpoint in checkpoints:
        first = next((task for task in checkpoint.tasks if task.node == START), None)
        named = next((task for task in checkpoint.tasks if task.node in (entry, UNKNOWN_NODE)), None)
        if first is not None:
            checkpoint.tasks.remove(first)
            named = named or first
            named.node, named.payload = entry, checkpoint.channels[START]
            checkpoint.tasks = [named, *(task for task in checkpoint.tasks if task is not named)]
