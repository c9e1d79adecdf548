"""Timing, and printing the results as Markdown tables."""

import gc
import time


def seconds(action):
    gc.collect()
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def best_of(rounds, *actions):
    """Each action's best time. They take turns, so that a busy spell slows all of them alike."""
    return [
        min(times)
        for times in zip(*([seconds(action) for action in actions] for _ in range(rounds)), strict=True)
    ]


def duration(taken):
    return f"{taken:.2f} s" if taken >= 1 else f"{taken * 1000:.{0 if taken >= 0.02 else 1}f} ms"


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)
