"""LangGraph's own loops, made to report each event."""

from typing import Any

from langgraph.errors import GraphInterrupt

from graphstep.recorder.engine import private
from graphstep.recorder.engine.reporter import RECORDED_MODES, Reporter


class _Recorded(private.PregelLoop):
    reporter: Reporter

    def _first(self, **kwargs: Any) -> Any:
        self.reporter.opening()
        updated = super()._first(**kwargs)
        self.reporter.opened()
        self.reporter.announce()
        return updated

    def _emit(self, mode: Any, values: Any, *args: Any, **kwargs: Any) -> None:
        if self.reporter.edge_chunks is not None and mode in RECORDED_MODES:
            self.reporter.edge_chunks.append((mode, values, args))
        super()._emit(mode, values, *args, **kwargs)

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
            self.reporter.closing(error)
            self.reporter.closed_down()
            raise

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool | None:
        self.reporter.closing(error)
        try:
            return super().__exit__(kind, error, traceback)
        finally:
            self.reporter.closed_down()

    def schedule_error_handler(self, *args: Any, **kwargs: Any) -> Any:
        task = super().schedule_error_handler(*args, **kwargs)
        self.reporter.adopt(task)
        return task


class RecordedAsyncLoop(private.AsyncPregelLoop, _Recorded):
    async def __aenter__(self) -> Any:
        try:
            return await super().__aenter__()
        except BaseException as error:
            self.reporter.closing(error)
            self.reporter.closed_down()
            raise

    async def __aexit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool | None:
        self.reporter.closing(error)
        try:
            return await super().__aexit__(kind, error, traceback)
        finally:
            self.reporter.closed_down()

    async def aschedule_error_handler(self, *args: Any, **kwargs: Any) -> Any:
        task = await super().aschedule_error_handler(*args, **kwargs)
        self.reporter.adopt(task)
        return task
