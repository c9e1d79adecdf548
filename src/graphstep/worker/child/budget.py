"""Bound the time that optional work takes from a run."""

import time


class Budget:
    """Lets something be done at every step of a short run, and for a small share of a long one's time."""

    def __init__(self, seconds: float, share: float) -> None:
        self._credit, self._share = seconds, share
        self._since = time.perf_counter()

    def allows(self) -> bool:
        return self._credit + (time.perf_counter() - self._since) * self._share > 0

    def __enter__(self) -> None:
        self._started = time.perf_counter()

    def __exit__(self, *_: object) -> None:
        self._credit -= time.perf_counter() - self._started
