"""The facts of LangChain's own nodes, from those of the user's tools and model that they call.

The nodes are told by their modules, because importing those takes longer than most recordings.
"""

import inspect
from typing import Any

from graphstep.recorder.source.analysis import analyze
from graphstep.recorder.source.facts import Facts
from graphstep.recorder.source.files import is_user_class
from graphstep.recorder.source.origins import ANY_KEY
from graphstep.recorder.source.scope import scope_of
from graphstep.trace.topology import Code

_WRAPPERS = ("_wrap_tool_call", "_awrap_tool_call")
_HANDLERS = ("wrap_model_call_handler", "awrap_model_call_handler")
_MODEL_METHODS = ("invoke", "ainvoke", "_generate", "_agenerate", "_stream", "_astream", "_call")


def tool_facts(tool: Any) -> Facts:
    return analyze(getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run, "tool")


def tool_node_facts(node: Any, tools: list[Facts]) -> Facts:
    merged = Facts(Code(type(node).__name__, targets_complete=True), parent_targets_complete=True)
    merged.may_mutate = not _only_calls_its_tools(node) or any(facts.may_mutate for facts in tools)
    for facts in tools:
        merged.code.targets |= facts.code.targets
        merged.code.targets_complete &= facts.code.targets_complete
        merged.parent_targets |= facts.parent_targets
        merged.parent_targets_complete &= facts.parent_targets_complete
        merged.calls_interrupt |= facts.calls_interrupt
        if facts.code.mutates:  # one of its arguments, which may be injected state
            merged.code.mutates.setdefault(ANY_KEY, next(iter(facts.code.mutates.values())))
        for key, sites in facts.code.writes.items():
            merged.code.writes.setdefault(key, []).extend(sites)
    return merged


def _only_calls_its_tools(node: Any) -> bool:
    """Whether a ToolNode runs none of the user's code but the one function of each tool."""
    return (
        type(node).__module__ == "langgraph.prebuilt.tool_node"
        and not any(getattr(node, wrapper, None) for wrapper in _WRAPPERS)
        and not any(
            is_user_class(type(tool))
            or (isinstance(tool.args_schema, type) and is_user_class(tool.args_schema))
            or (getattr(tool, "func", None) and getattr(tool, "coroutine", None))
            for tool in node.tools_by_name.values()
        )
    )


def only_calls_its_model(node: Any) -> bool:
    """Whether this is `create_agent`'s model node, with no code of the user's that edits the messages."""
    functions: list[Any] = [getattr(node, "func", None), getattr(node, "afunc", None)]
    if not all(getattr(function, "__module__", None) == "langchain.agents.factory" for function in functions):
        return False
    outer = {
        name: value for each in functions for name, value in inspect.getclosurevars(each).nonlocals.items()
    }
    if "model" not in outer or any(outer.get(handler, True) for handler in _HANDLERS):
        return False
    methods = (getattr(outer["model"], name, None) for name in _MODEL_METHODS)
    return not any(analyze(method, "tool").may_mutate for method in methods if scope_of(method))
