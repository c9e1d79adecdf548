"""Run one of the user's modules step by step, leaving out what loading must not do."""

import __future__

import ast
import inspect
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from types import FrameType
from typing import Any

from graphstep.loader.guards import Guards
from graphstep.loader.plan import Plan, Step
from graphstep.loader.rehearsal import Rehearsal
from graphstep.loader.rewrite import HOOK, rewrite
from graphstep.loader.session import Caution, Scope, Session, Skipped
from graphstep.loader.source import Source
from graphstep.loader.standins import Held, Missing, NoDisplay


class _LeftOut(BaseException):
    """Leaves a step before it starts. The step's own wrapper always absorbs it."""


class Script:
    """The object that the rewritten code calls around each step."""

    Skipped = Skipped

    def __init__(
        self, source: Source, plan: Plan, namespace: dict[str, Any], guards: Guards, session: Session
    ) -> None:
        self.source, self.plan, self.namespace = source, plan, namespace
        self.guards, self.session = guards, session
        self.top = Scope()
        self.ran_main = False
        self.calls: dict[FrameType, Scope] = {}
        self.turns: list[_Turn] = []
        self.rehearsal = Rehearsal(plan, session)
        self._statements, self._steps = rewrite(plan)
        self._flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        namespace[HOOK] = self

    def run(self) -> None:
        """Do what importing the module would."""
        # A notebook may have its `__future__` import in any cell.
        futures = [each for each in self._statements if getattr(each, "module", None) == "__future__"]
        self._execute(futures)
        self._execute([each for each in self._statements if each not in futures])

    def run_main(self) -> None:
        """Go on into `if __name__ == "__main__":`."""
        self.ran_main = True
        for block in self.plan.main_blocks:
            self._execute(block.body)

    def rehearse_main(self) -> None:
        """Note the runs in the main block, without running it."""
        for block in self.plan.main_blocks:
            self.rehearsal.play(block.body, self.namespace, self.top.rehearsed)

    def call_main(self) -> None:
        """Call a `main()` that only an entry point outside the file would call."""
        with suppress(Skipped):
            outcome = self.namespace["main"]()
            if inspect.iscoroutine(outcome):
                self.session.runner.run(outcome)
        self.session.unwinding = None

    def _execute(self, statements: list[ast.stmt]) -> None:
        module = ast.Module(statements, type_ignores=[])
        code = compile(module, str(self.source.path), "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        if not code.co_flags & inspect.CO_COROUTINE:
            exec(code, self.namespace)
        elif len(statements) == 1:
            self.session.runner.run(eval(code, self.namespace))
        else:
            # Only the statements that await run inside the loop, so the others may start one.
            for statement in statements:
                self._execute([statement])

    def step(self, number: int) -> AbstractContextManager[None]:
        if not self.session.loading:
            return nullcontext()
        frame = sys._getframe(1)
        is_top = frame.f_code.co_name == "<module>"
        scope = self.top if is_top else self.calls.setdefault(frame, Scope())
        return _Turn(self, self._steps[number], scope, frame)

    def admit(self) -> None:
        if self.session.loading:
            self.turns[-1].admit()

    def hold(self, manager: Any) -> Any:
        return Held(manager, self.turns[-1].scope, self.session) if self.session.loading else manager


@dataclass(eq=False)
class _Turn:
    """One execution of one step."""

    script: Script
    step: Step
    scope: Scope
    frame: FrameType

    def __enter__(self) -> None:
        self.script.turns.append(self)
        self.script.session.running.append(self.step)

    def admit(self) -> None:
        script, step, scope = self.script, self.step, self.scope
        if refusal := step.refusal:
            script.session.skip(refusal, Caution.ASIDE)
        if cause := self._reason_to_leave_out():
            if not step.is_header:
                script.rehearsal.play([step.node], self._names(), scope.rehearsed)
            self._lose_results(cause, has_started=False)
            if isinstance(step.node, ast.Return):
                script.session.unwinding = cause
                raise cause
            raise _LeftOut
        script.guards.cover_imported()
        if not step.feeds and (receivers := script.plan.receivers(step)):
            names = self._names()
            for name in receivers & names.keys():
                script.guards.cover(names[name])

    def _names(self) -> dict[str, Any]:
        return {**self.frame.f_globals, **self.frame.f_locals}

    def _reason_to_leave_out(self) -> Skipped | None:
        step, scope = self.step, self.scope
        if scope.cause is None:
            return None
        bodies = [step.facts] if step.needed else self.script.plan.with_callees(step.facts)
        reads = {name for body in bodies for name in body.reads}
        if lost := sorted(reads & scope.lost.keys()):
            return scope.lost[lost[0]]
        if step.is_definition or scope.caution < (Caution.REPLY if step.trailing else Caution.RUN):
            return None
        if not step.needed:
            is_return = isinstance(step.node, ast.Return)
            return None if is_return and scope.caution < Caution.RUN else scope.cause
        # After the last graph is built and run, code tidies up or prepares the next run.
        is_tidying = step.trailing and scope.caution is Caution.RUN and not isinstance(step.node, ast.Return)
        return scope.cause if is_tidying and step.facts.binds <= self._names().keys() else None

    def _lose_results(self, cause: Skipped, has_started: bool) -> None:
        names = self._names()
        for name in self.script.plan.results(self.step):
            is_kept = self.step.trailing and self.step.needed and name in names
            was_run = has_started and any(names.get(name) is each for each in self.script.session.run_graphs)
            if not (is_kept or was_run):
                self.scope.lost[name] = cause
            if self.scope is self.script.top and name in self.step.facts.binds and name not in names:
                self.script.namespace[name] = Missing(self.script.session, name, cause)

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        session, step, scope = self.script.session, self.step, self.scope
        self.script.turns.remove(self)
        session.running.remove(step)
        if isinstance(error, _LeftOut | KeyboardInterrupt) or not session.loading:
            return isinstance(error, _LeftOut)
        if _is_absent_ipython(error) and scope is self.script.top and step.is_definition:
            names = {"display", "Image", "Markdown", "HTML"} if "*" in step.facts.binds else step.facts.binds
            self.script.namespace.update(dict.fromkeys(names, NoDisplay()))
            return True
        skip = session.unwinding or (error if isinstance(error, Skipped) else self._excuse(error))
        if skip is None:
            for name in step.facts.binds if error is None and not step.is_header else ():
                scope.lost.pop(name, None)
                scope.rehearsed.pop(name, None)
            return False
        if not skip.place:
            skip.place = self.script.source.place(step.node.lineno)
            session.skips.append(skip)
        if skip.caution >= scope.caution:
            scope.caution, scope.cause = skip.caution, skip
        self._lose_results(skip, has_started=True)
        # A function that has nothing to return passes the skip on to its caller.
        scope.is_leaving |= isinstance(step.node, ast.Return)
        if scope.is_leaving:
            return False
        session.unwinding = None
        return True

    def _excuse(self, error: BaseException | None) -> Skipped | None:
        """Turn a failure into a skip, if no graph depends on the step and the script was past its graphs."""
        step = self.step
        if _is_absent_ipython(error):
            return Skipped("needs IPython", Caution.ASIDE)
        if error is None or (step.needed and not isinstance(error, SystemExit)):
            return None
        is_past_graphs = step.trailing and bool(self.script.session.graphs)
        follows_skip = self.scope.cause and isinstance(error, Exception) and not step.is_definition
        if not (is_past_graphs or follows_skip):
            return None
        caution = Caution.RUN if is_past_graphs else Caution.ASIDE
        return Skipped(f"raises {type(error).__name__}: {error}", caution)


def _is_absent_ipython(error: BaseException | None) -> bool:
    return isinstance(error, ModuleNotFoundError) and (error.name or "").partition(".")[0] == "IPython"
