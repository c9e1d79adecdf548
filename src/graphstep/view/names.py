"""How nodes and keys are named and coloured, in every view."""

from itertools import cycle

from graphstep.trace.topology import START, display_name
from graphstep.trace.trace import Trace
from graphstep.trace.walk import walk_tasks

NEUTRAL = "#8a90a0"
# No red, which is kept for faults. Each reads on a light and on a dark background.
_PALETTE = ["#5b6ff0", "#12a5a0", "#c07fe8", "#e08a2b", "#2f9fe0", "#dd6fae", "#7fa92e", "#a9855c"]


def printable(text: str) -> str:
    """The text, with escapes for what XML, DOT or UTF-8 cannot hold."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def label(name: str, limit: int = 30) -> str:
    text = printable(display_name(name))
    return text if len(text) <= limit else text[: limit - 1] + "…"


def file_name(path: str) -> str:
    """The last part of a path, which may be another system's."""
    return path.replace("\\", "/").rpartition("/")[2]


def title_of(trace: Trace) -> str:
    """The graph's name. Most graphs have none of their own, and are known by their file."""
    files = (node.code.at.file for node in trace.graph.nodes.values() if node.code.at)
    file = next(files, None) if trace.graph.name == "LangGraph" else None
    return printable(file_name(file) if file else trace.graph.name)


def node_colours(trace: Trace) -> dict[str, str]:
    """A colour for each node's path. Declared nodes come first, so theirs do not depend on the run."""
    declared = [(prefix + name, name) for prefix, graph in trace.graph.walk() for name in graph.nodes]
    names = dict(declared) | {place.path: place.task.node for place in walk_tasks(trace)}
    palette = cycle(_PALETTE)
    return {path: NEUTRAL if name == START else next(palette) for path, name in names.items()}
