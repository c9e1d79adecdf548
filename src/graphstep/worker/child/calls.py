"""From what a client asks for to the arguments that LangGraph is given."""

from dataclasses import replace
from typing import Any

from graphstep.loader.opening import LoadedGraph
from graphstep.recorder.blueprint import AnyGraph
from graphstep.recorder.recording import Listener
from graphstep.recorder.run_recorder import RunRecorder
from graphstep.trace.run import Step
from graphstep.trace.values import ValueId
from graphstep.worker.child.describing import as_typed, own_call
from graphstep.worker.child.savers import FRESH_THREAD
from graphstep.worker.messages import Call, Refused


class Calls:
    """An interactive client was shown the file's own arguments as JSON, and can only send JSON back."""

    def __init__(self, loaded: LoadedGraph, *, interactive: bool) -> None:
        self._loaded, self._interactive = loaded, interactive

    def completed(self, call: Call | None) -> Call | None:
        """The file's own arguments stand in for those that are missing, or are just their JSON."""
        own = own_call(self._loaded)
        if call is None or (call.input is None and own is None):
            return own
        if own is None:
            own = Call(None)
        if call.input is None:
            context = own.context if call.context is None else call.context
            return replace(own, config=own.config if call.config is None else call.config, context=context)
        return Call(
            self.as_input(self._live(call.input, own.input)),
            self._live(call.config, own.config),
            self._live(call.context, own.context),
            tuple(map(self.as_input, call.follow_ups)),
        )

    def as_input(self, input: Any) -> Any:
        if not self._interactive:
            return input
        from graphstep.worker.child.schemas import with_messages

        return with_messages(self._loaded.graph, input)

    def _live(self, given: Any, original: Any) -> Any:
        return original if self._interactive and given == as_typed(original) else given


def config_for(graph: AnyGraph, call: Call) -> dict[str, Any]:
    """The call's config, checked, and on a fresh thread unless it or the graph names one."""
    config = call.config or {}
    if not isinstance(config, dict):
        raise Refused('The config must be an object, such as {"configurable": {"thread_id": "1"}}.')
    configurable = config.get("configurable", {})
    if not isinstance(configurable, dict):
        raise Refused('In the config, "configurable" must be an object.')
    if type(config.get("recursion_limit", 1)) is not int:
        raise Refused('In the config, "recursion_limit" must be a whole number.')
    if "thread_id" in (*(graph.config or {}).get("configurable", {}), *config, *configurable):
        return dict(config)
    return config | {"configurable": configurable | {"thread_id": FRESH_THREAD}}


class FreshThreadHider(Listener):
    """A thread that the user did not name is no part of the config that their trace shows."""

    def __init__(self) -> None:
        self._shown: ValueId | None = None

    def after_step(self, run: RunRecorder, step: Step) -> None:
        trace = run.recording.trace
        if trace.config in (None, self._shown):
            return
        with run.recording.lock:
            values = trace.values
            pairs = values.pairs(trace.config).items()
            own = tuple(part for pair in pairs if values.scalar(pair[1]) != FRESH_THREAD for part in pair)
            trace.config = self._shown = values.add_container("dict", "dict", own) if own else None
