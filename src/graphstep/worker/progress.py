"""What a client knows of its worker, kept up to date by a thread that listens to it."""

import threading
from collections.abc import Callable
from typing import Any

from graphstep.trace.file.reader import TraceFileError, TraceReader, read_trace
from graphstep.trace.run import Failure, Frame
from graphstep.trace.trace import Trace
from graphstep.worker.crashes import close_crashed, crash_of, with_place
from graphstep.worker.messages import Description, Interrupt, Mark, Pause, Phase, Refused
from graphstep.worker.process import Worker, later

GONE = "This run's process has ended. Run the graph again, or fork this run."
_STOP_SECONDS = 0.7
_ANSWER_SECONDS = 60


class Progress:
    """Holds no reference to its job, so that a job which nobody keeps is collected, and its worker ends."""

    def __init__(self, worker: Worker, time_limit: float | None) -> None:
        self.worker = worker
        self.changed = threading.Condition()
        self.phase: Phase = "loading"
        self.description: Description | None = None
        self.error: str | None = None
        self.choices: list[str] = []
        self.secrets: set[str] = set()
        self.pause: Pause | None = None
        self.interrupts: list[Interrupt] = []
        self.stamps: dict[str, tuple[int, int] | None] = {}
        self.marks: dict[int, Mark] = {}
        self.version = 0
        self.alive = True
        self.owed = 1  # the requests, loading among them, that the worker has yet to come to rest from
        self.listener = threading.Thread(target=self._listen, name="graphstep-job", daemon=True)

        self._reader = TraceReader()
        self._unread: list[bytes] = []
        self._glimpse: bytes | Trace | None = None  # the trace with its unfinished step, inside a subgraph
        self._ending: Callable[[Trace], None] | None = None
        self._judged = -1
        self._time_limit, self._clock = time_limit, threading.Timer(0, int)
        self._stopping: str | None = None
        self._dump = bytearray()
        self._status: int | None = None
        self._asking = threading.Lock()
        self._answer: tuple[Any, str | None] | None = None

    def trace(self) -> Trace | None:
        from graphstep.rules import judge  # late, so that a worker starts before the rules are imported

        with self.changed:
            trace = self.settled_trace()
            if isinstance(self._glimpse, bytes):
                self._glimpse = read_trace(self._glimpse)
                self._glimpse.run.status = "running"
            trace = self._glimpse or trace
            if trace and not self.owed and self._judged != self.version:
                self._judged = self.version
                judge(trace)
            return trace

    def settled_trace(self) -> Trace | None:
        """The steps that are over."""
        with self.changed:
            unread, self._unread = b"".join(self._unread), []
            try:
                self._reader.feed(unread)
            except TraceFileError as error:
                self._reader.feed = lambda data: None  # type: ignore[method-assign]
                self.abandon(f"The rest of the run cannot be shown. {error}")
            if not self._reader.started or self.phase == "not-loaded":
                return None
            if self._ending:
                self._ending(self._reader.trace)
                self._ending = None
            return self._reader.trace

    def request(self, name: str, *arguments: Any) -> None:
        """Ask for something that keeps the worker busy until it says that it is at rest."""
        with self.changed:
            if not self.alive:
                raise Refused(self.error or GONE)
            if not self.owed:
                self.phase, self.pause, self.interrupts = "running", None, []
                self._on_began()
            self.owed += 1
            self.version += 1
        self.worker.send(name, *arguments)

    def ask(self, name: str, *arguments: Any) -> Any:
        """Ask for something that the worker answers."""
        with self._asking:
            self._answer = None
            self.worker.send(name, *arguments)
            with self.changed:
                if not self.changed.wait_for(lambda: self._answer or not self.alive, _ANSWER_SECONDS):
                    self.abandon(f"The graph's code gave no answer in {_ANSWER_SECONDS} seconds.")
                value, refusal = self._answer or (None, self.error or GONE)
        if refusal is not None:
            raise Refused(refusal)
        return value

    def stop(self, reason: str = "") -> None:
        with self.changed:
            self._stopping = reason
            under_way = self.alive and (self.owed or self.phase == "paused")
        if under_way:
            self.worker.send("stop")
            with self.changed:
                self.changed.wait_for(lambda: not self.alive, _STOP_SECONDS)
        self.abandon(f"{reason}." if reason and under_way else None)

    def abandon(self, error: str | None = None, crash: Failure | None = None) -> None:
        """End the worker, and make do with what it has sent."""

        def end(trace: Trace) -> None:
            if crash:
                close_crashed(trace, crash)
            elif trace.status in ("running", "not-run"):
                trace.run.status = "stopped"

        with self.changed:
            if self.alive:
                self.alive, self.error = False, self.error or error
                self._clock.cancel()
                if self.phase == "loading":
                    self.phase, self.error = "not-loaded", self.error or "Loading was stopped."
                elif self.phase in ("running", "paused"):
                    self.phase, self._ending, self._glimpse = "finished", end, None
                elif self.phase == "interrupted":
                    self.phase = "finished"
                self.owed, self.pause, self.interrupts = 0, None, []
                self.version += 1
                self.changed.notify_all()
        self.worker.close()

    def _listen(self) -> None:
        try:
            for name, arguments in self.worker.events():
                with self.changed:
                    if self.alive:
                        getattr(self, f"_on_{name}")(*arguments)
                        self.changed.notify_all()
        finally:
            if self.alive and (self.owed or self.phase == "paused"):
                crash = crash_of(self._dump.decode(errors="replace"), self._status)
                self.abandon(with_place(crash.message, crash.frames), crash)
            self.abandon()

    def _on_began(self) -> None:
        """The time limit leaves out the worker's own start."""
        self._clock.cancel()
        if self._time_limit is not None:
            reason = f"The code was stopped after the limit of {self._time_limit:g} seconds"
            self._clock = later(self._time_limit, lambda: self.stop(reason))

    def _on_described(self, description: Description) -> None:
        self.description, self.choices = description, description.choices

    def _on_stamps(self, stamps: dict[str, tuple[int, int] | None]) -> None:
        self.stamps = stamps | self.stamps

    def _on_trace(self, data: bytes) -> None:
        self._unread.append(data)
        self._glimpse = None
        self.version += 1

    def _on_glimpse(self, data: bytes) -> None:
        self._glimpse = data

    def _on_marks(self, marks: dict[int, Mark]) -> None:
        self.marks |= marks

    def _on_rest(self, phase: Phase, pause: Pause | None, interrupts: list[Interrupt]) -> None:
        self.owed -= 1
        self.version += 1
        if self.owed:
            self.phase = "running"
            self._on_began()
        else:
            self.phase, self.pause, self.interrupts = phase, pause, interrupts
            self._clock.cancel()

    def _on_secrets(self, secrets: set[str]) -> None:
        self.secrets = secrets

    def _on_refused(self, error: str, choices: list[str]) -> None:
        self.phase, self.choices = "loading", choices
        self.abandon(error)

    def _on_broke(self, error: str) -> None:
        self.abandon(error)

    def _on_stopped(self, frames: list[Frame]) -> None:
        reason = self._stopping or ("Loading was stopped" if self.phase == "loading" else None)
        self.abandon(with_place(reason, frames) if reason else None)

    def _on_answer(self, value: Any, refusal: str | None) -> None:
        self._answer = (value, refusal)

    def _on_stray(self, text: bytes) -> None:
        self._dump += text

    def _on_exited(self, status: int | None) -> None:
        self._status = status
