"""Go on from a step of an earlier run, on the code as it is now."""

from dataclasses import replace
from typing import Any

from langgraph.store.base import PutOp

from graphstep.recorder.blueprint import AnyGraph
from graphstep.recorder.engine import steering
from graphstep.recorder.recording import Listener, Recording
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.run import Step
from graphstep.trace.topology import Graph
from graphstep.trace.trace import Trace
from graphstep.trace.values import ValueId
from graphstep.worker.child.debugger import Debugger
from graphstep.worker.child.marks import Marker
from graphstep.worker.child.rebuilding import Rebuilder, copy_values
from graphstep.worker.child.savers import SaverStandIn
from graphstep.worker.child.stores import StoreOverlay
from graphstep.worker.messages import Mark, Pause, Refused


class Fork(Listener):
    """`update_state` would drop pending Sends and joins, so the checkpoint is put together whole."""

    def __init__(
        self,
        graph: AnyGraph,
        recording: Recording,
        parent: Trace,
        marks: dict[int, Mark],
        pickled: dict[ValueId, bytes],
    ) -> None:
        self._graph, self._recording, self._parent, self._marks = graph, recording, parent, marks
        self._mark = mark = marks[max(marks)]
        if not parent.steps or (len(parent.values.entries) < mark.values and (mark.carried or mark.finished)):
            raise Refused("The run ended before this step was kept whole. Fork from an earlier one.")
        copy_values(parent.values, recording.trace.values)
        rebuild = Rebuilder(recording.trace.values, pickled, recording.trace.gaps).rebuild
        self._state = {
            key: rebuild(value, f'The key "{key}"')
            for key, value in parent.steps[-1].state.items()
            if key in graph.channels
        }
        carried = {} if mark.carried is None else rebuild(mark.carried, "A pending Send")
        self._channels = self._state | mark.triggers | carried
        self._finished = [] if mark.finished is None else rebuild(mark.finished, "A finished task's result")
        self._puts = [rebuild(put, "A write to the store") for each in marks.values() for put in each.stored]
        if lost := steering.lost_work(graph, mark.triggers | carried, parent.graph.nodes):
            raise Refused(f"The run was about to go on to {lost}, which the current code does not have.")

    def plant(self, config: dict[str, Any], debugger: Debugger, marker: Marker) -> None:
        """Make the thread stand at the step, so that `invoke(None)` opens there and is held."""
        graph, mark, recording, parent = self._graph, self._mark, self._recording, self._parent
        saver = graph.checkpointer
        if not isinstance(saver, SaverStandIn):
            raise Refused("This graph cannot be given a checkpointer, so it cannot be forked.")
        version = saver.get_next_version(None, None)
        checkpoint = steering.checkpoint_of(self._channels, version, mark.checkpoint_id)
        saver.plant(steering.thread_of(graph, config), checkpoint, mark.engine_step - 1, self._finished)
        for put in self._puts if graph.store else ():
            graph.store.batch([PutOp(*put)])  # type: ignore[union-attr]

        trace = recording.trace
        trace.graphs[:] = [_with_history(trace.graph, parent.graph, parent.steps), *parent.graphs[1:]]
        trace.sources = parent.sources | trace.sources
        trace.gaps += [gap for gap in parent.gaps if gap not in trace.gaps]
        trace.secrets |= parent.secrets
        trace.run.steps = parent.steps
        marker.inherit(self._marks)
        self._debugger, self._listeners = debugger, recording.listeners
        recording.listeners = [self]

    def after_step(self, run: RunRecorder, step: Step) -> None:
        """LangGraph has opened the thread. That is no step of the run, so the others never hear of it."""
        recording = self._recording
        recording.listeners = self._listeners
        with recording.lock:
            run.run.steps.pop()
            steering.reopen(run.loop, self._state, self._mark.engine_stop, past_gate=self._mark.past_gate)
            run.state.commit(run.loop.channels, {})
            recording.trace.config = self._parent.config
            if isinstance(run.loop.store, StoreOverlay):
                run.loop.store.take_puts()  # the inherited marks already hold them
        self._debugger.hold(run, Pause("fork", None, []))


def _with_history(new: Graph, old: Graph, steps: list[Step]) -> Graph:
    """The current graph, with whatever the earlier steps name and it no longer has."""
    ran = {task.node for step in steps for task in step.tasks} & old.nodes.keys()
    nodes = dict(new.nodes)
    for name in ran:
        node = nodes.get(name, old.nodes[name])
        nodes[name] = replace(node, routers=node.routers + old.nodes[name].routers[len(node.routers) :])
    gone = ran - new.nodes.keys()
    edges = [
        edge
        for edge in old.edges
        if {edge.source, edge.target} & gone and {edge.source, edge.target} <= nodes.keys()
    ]
    held = {key: old.keys[key] for step in steps for key in step.state if key not in new.keys}
    return replace(new, nodes=nodes, edges=new.edges + edges, keys=new.keys | held)
