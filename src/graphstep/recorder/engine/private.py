"""The private names that recording relies on, with a clear failure when one is missing."""

from importlib.metadata import version

try:
    from langgraph._internal._constants import CONFIG_KEY_RUNTIME, CONFIG_KEY_TASK_ID, PUSH
    from langgraph._internal._runnable import RunnableSeq
    from langgraph.graph._branch import BranchSpec
    from langgraph.pregel import main as pregel_main
    from langgraph.pregel._algo import task_path_str
    from langgraph.pregel._io import map_command, map_input, map_output_values, read_channels
    from langgraph.pregel._loop import AsyncPregelLoop, PregelLoop, SyncPregelLoop
    from langgraph.pregel._write import ChannelWrite

    for _name in ("tick", "after_tick", "accept_push", "output_writes", "_first", "_emit"):
        getattr(PregelLoop, _name)
except (ImportError, AttributeError) as error:
    raise ImportError(
        f"graphstep cannot record LangGraph {version('langgraph')}, whose internals have changed ({error}). "
        "Upgrade graphstep, or use an earlier LangGraph 1.x."
    ) from error

__all__ = [
    "CONFIG_KEY_RUNTIME",
    "CONFIG_KEY_TASK_ID",
    "PUSH",
    "AsyncPregelLoop",
    "BranchSpec",
    "ChannelWrite",
    "PregelLoop",
    "RunnableSeq",
    "SyncPregelLoop",
    "map_command",
    "map_input",
    "map_output_values",
    "pregel_main",
    "read_channels",
    "task_path_str",
]
