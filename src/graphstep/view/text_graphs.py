"""A diagram as Mermaid and as plain text."""

from collections.abc import Iterator

from graphstep.view.diagram import CONDITIONAL, Area, Diagram
from graphstep.view.drawing import box_label
from graphstep.view.names import label

_DASHED = CONDITIONAL | {"unknown"}


def mermaid(diagram: Diagram) -> str:
    lines = ["flowchart TD", *_mermaid_area(diagram.top, "    ")]
    for arrow in diagram.arrows:
        line = "-.->" if arrow.kind in _DASHED else "-->"
        text = f"|{_quoted(arrow.label)}|" if arrow.label else ""
        lines.append(f"    n{arrow.source.id} {line}{text} n{arrow.target.id}")
    return "\n".join(lines) + "\n"


def _mermaid_area(area: Area, indent: str) -> Iterator[str]:
    for box in area.boxes.values():
        text = _quoted(box_label(box))
        if box.areas:
            yield f"{indent}subgraph n{box.id} [{text}]"
            for inner in box.areas.values():
                yield from _mermaid_area(inner, indent + "    ")
            yield f"{indent}end"
        else:
            yield f"{indent}n{box.id}" + (f"([{text}])" if box.kind in ("start", "end") else f"({text})")


def _quoted(text: str) -> str:
    """Mermaid reads HTML and Markdown even inside quotes, so their characters go as entity codes."""
    return '"' + "".join(f"#{ord(char)};" if char in '"#%&<>`*\\|$:;' else char for char in text) + '"'


def ascii_graph(diagram: Diagram) -> str:
    """A picture of each graph, and under it the edges as a list, which has their labels."""
    parts = [_ascii_area(label(diagram.name), diagram.top)]
    parts += [
        _ascii_area(f"Inside {label(box.path, 200)}", area)
        for box in diagram.boxes
        for area in box.areas.values()
    ]
    return "\n\n".join(parts) + "\n"


def _ascii_area(title: str, area: Area) -> str:
    # Slow to import, and needed for nothing else.
    from langchain_core.runnables.graph import Edge
    from langchain_core.runnables.graph_ascii import draw_ascii

    arrows = [arrow for leaving in area.leaving.values() for arrow in leaving]
    # The library draws one connected graph, and no edge from a node to itself. The list has the rest.
    reached = list(area.boxes.values())[:1]
    for box in reached:
        targets = dict.fromkeys(arrow.target for arrow in area.leaving.get(box, ()))
        reached += [target for target in targets if target not in reached]
    edges = [
        Edge(str(arrow.source.id), str(arrow.target.id), conditional=arrow.kind in _DASHED)
        for arrow in arrows
        if arrow.source in reached and arrow.source is not arrow.target
    ]
    picture = draw_ascii({str(box.id): box_label(box) for box in reached}, edges) if edges else ""
    listed = [
        f"{box_label(arrow.source)} {'..>' if arrow.kind in _DASHED else '-->'} {box_label(arrow.target)}"
        + (f"  [{arrow.label}]" if arrow.label else "")
        for arrow in arrows
    ]
    joined = {box for arrow in arrows for box in (arrow.source, arrow.target)}
    listed += [f"{box_label(box)}  (no edges)" for box in area.boxes.values() if box not in joined]
    return "\n".join([title, "", *(line.rstrip() for line in picture.splitlines()), "", *listed])
