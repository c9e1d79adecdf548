"""LangGraph's own loops, made to report each event."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from langgraph.errors import GraphInterrupt

from graphstep.recorder.engine import private
from graphstep.recorder.engine.reporter import RECORDED_MODES, EdgeChunk, Reporter


class _Recorded(private.PregelLoop):
    reporter: Reporter

    @contextmanager
    def _noting_chunks(self) -> Iterator[list[EdgeChunk]]:
        """Only as the loop opens and closes. Overriding `_emit` for good would slow every step."""
        chunks: list[EdgeChunk] = []
        emit = self._emit

        def noting(mode: Any, make: Any, *args: Any, **kwargs: Any) -> None:
            if mode in RECORDED_MODES:
                chunks.append((mode, make, args))
            emit(mode, make, *args, **kwargs)

        self._emit = noting  # type: ignore[method-assign,assignment]
        try:
            yield chunks
        finally:
            del self._emit

    @contextmanager
    def _closing(self, error: BaseException | None) -> Iterator[None]:
        self.reporter.closing(error)
        with self._noting_chunks() as chunks:
            try:
                yield
            finally:
                self.reporter.closed_down(chunks)

    def _first(self, **kwargs: Any) -> Any:
        self.reporter.opening()
        with self._noting_chunks() as chunks:
            updated = super()._first(**kwargs)
        self.reporter.opened(chunks)
        self.reporter.announce()
        return updated

    def tick(self) -> bool:
        if not super().tick():
            return False
        reporter = self.reporter
        reporter.adopt(*self.tasks.values())
        for listener in reporter.recording.listeners:
            listener.before_step(reporter.recorder)
        return True

    def accept_push(self, *args: Any, **kwargs: Any) -> Any:
        task = super().accept_push(*args, **kwargs)
        self.reporter.adopt(task)
        return task

    def output_writes(self, task_id: str, writes: Any, *, cached: bool = False) -> None:
        if self.reporter.loop is not None:  # a cancelled task may report after the run has ended
            self.reporter.wrote(task_id, writes, cached)
        super().output_writes(task_id, writes, cached=cached)

    def after_tick(self) -> None:
        if self.reporter.recorder.unswept:
            self.reporter.recorder.sweep_and_blame()
        try:
            super().after_tick()
        except GraphInterrupt:  # a breakpoint after the step, which did merge
            self._report_merge()
            raise
        self._report_merge()

    def _report_merge(self) -> None:
        self.reporter.merged()
        self.reporter.announce()


class RecordedSyncLoop(private.SyncPregelLoop, _Recorded):
    def __enter__(self) -> Any:
        try:
            return super().__enter__()
        except BaseException as error:
            with self._closing(error):
                raise

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool | None:
        with self._closing(error):
            return super().__exit__(kind, error, traceback)

    def schedule_error_handler(self, *args: Any, **kwargs: Any) -> Any:
        task = super().schedule_error_handler(*args, **kwargs)
        self.reporter.adopt(task)
        return task


class RecordedAsyncLoop(private.AsyncPregelLoop, _Recorded):
    async def __aenter__(self) -> Any:
        try:
            return await super().__aenter__()
        except BaseException as error:
            with self._closing(error):
                raise

    async def __aexit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool | None:
        with self._closing(error):
            return await super().__aexit__(kind, error, traceback)

    async def aschedule_error_handler(self, *args: Any, **kwargs: Any) -> Any:
        task = await super().aschedule_error_handler(*args, **kwargs)
        self.reporter.adopt(task)
        return task
