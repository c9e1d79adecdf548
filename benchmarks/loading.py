"""Opening a target, beside a plain import of the same code."""

import json
import py_compile
import subprocess
import sys
from string import Template

import subjects
from timing import duration, row, table

# Each timing has a process of its own, with the libraries imported before the clock starts.
TIMED = """
import time, langgraph.graph, langchain_core.language_models.chat_models
from graphstep.loader.opening import open_graph
started = time.perf_counter()
{opening}
    print(time.perf_counter() - started)
"""

HEADER = """\
import json
import logging
from dataclasses import dataclass, field

log = logging.getLogger(__name__)
"""

PART = Template('''
LIMITS_$n = {"low": $n, "high": $n * 2, "labels": ["a", "b"]}


@dataclass
class Order$n:
    name: str
    items: list = field(default_factory=list)

    def total(self):
        return sum(item["price"] * item.get("count", 1) for item in self.items)


def handle_$n(state, retries=3):
    """Price the orders that are within the limits."""
    orders = []
    for text in state.get("texts", []):
        try:
            order = Order$n(**json.loads(text))
        except ValueError as error:
            log.warning("order %s: %s", text[:20], error)
            continue
        if LIMITS_$n["low"] <= order.total() < LIMITS_$n["high"] and retries:
            orders.append({"name": order.name.strip().lower(), "note": f"{order.name}: {order.total():.2f}"})
    return {"count": state["count"] + len(orders)}

''')

WIRING = Template("""
from typing import TypedDict
from langgraph.graph import START, StateGraph

class State(TypedDict):
    count: int

graph = StateGraph(State).add_sequence([$nodes]).add_edge(START, "handle_0").compile()
""")


def measure(folder):
    table("target", "load", "plain import", "times", "plain import from `.pyc` files")
    targets = {
        "a 10-line file": (subjects.counting_file(folder).name, "counting"),
        "a notebook of 22 cells": _notebook(folder, parts=20),
        "12,000 lines in 40 modules": _project(folder, modules=40, parts=12),
    }
    for name, (target, module) in targets.items():
        opening, importing = f"with open_graph({target!r}):", f"if __import__({module!r}):"
        load, plain = _best_inside(folder, opening, importing)
        cached = [py_compile.compile(path) for path in folder.rglob("*.py")]
        [warm] = _best_inside(folder, importing)
        for file in cached:
            (folder / file).unlink()
        row(name, duration(load), duration(plain), f"{load / plain:.1f}", duration(warm))


def _best_inside(folder, *statements, rounds=3):
    def seconds(statement):
        words = [sys.executable, "-B", "-c", TIMED.format(opening=statement)]
        return float(subprocess.check_output(words, cwd=folder))

    times = [[seconds(statement) for statement in statements] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def _notebook(folder, parts):
    nodes = ", ".join(f"handle_{n}" for n in range(parts))
    cells = [HEADER, *(PART.substitute(n=n) for n in range(parts)), WIRING.substitute(nodes=nodes)]
    (folder / "lesson.py").write_text("\n".join(cells))
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    (folder / "lesson.ipynb").write_text(json.dumps(notebook))
    return "lesson.ipynb", "lesson"


def _project(folder, modules, parts):
    (package := folder / "shop").mkdir()
    (package / "__init__.py").touch()
    firsts = range(0, modules * parts, parts)
    for first in firsts:
        code = "".join(PART.substitute(n=n) for n in range(first, first + parts))
        (package / f"part_{first}.py").write_text(HEADER + code)
    imports = "".join(f"from shop.part_{n} import handle_{n}\n" for n in firsts)
    nodes = ", ".join(f"handle_{n}" for n in firsts)
    (package / "graph.py").write_text(imports + WIRING.substitute(nodes=nodes))
    return "shop/graph.py", "shop.graph"
