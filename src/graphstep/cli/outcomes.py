"""From a command's target and options to a trace: by running code, or reading a file or a database."""

from pathlib import Path
from typing import Any, NamedTuple

import click

from graphstep.cli.exits import CannotStart
from graphstep.cli.options import Request
from graphstep.documents import DocumentError, checked_config, read_answer, read_option
from graphstep.saved import holds_trace, load, trace_path
from graphstep.trace.file.lines import TraceFileError
from graphstep.trace.run import Run
from graphstep.trace.trace import Trace
from graphstep.worker.client import Job
from graphstep.worker.messages import Call, StoredThread


class Outcome(NamedTuple):
    trace: Trace
    error: str | None = None  # why the run's process ended early, without secrets
    cancelled: bool = False  # by Ctrl-C
    from_code: bool = False  # so that --input and --resume apply


def outcome_of(request: Request, *, save_to: Path | None = None, use_own_input: bool = True) -> Outcome:
    if save_to and save_to.is_file() and save_to.stat().st_size and not holds_trace(save_to):
        raise CannotStart(f"{save_to} exists and is not a trace, so --save will not overwrite it.")
    target = request.target
    if path := trace_path(target):
        _allow_only(request, "a saved trace")
        return Outcome(_saved(path, save_to))
    if not request.is_surely_code and _is_database(target):
        _allow_only(request, "a database", "thread", "checkpoint", "graph", "after")
        if request.thread is None:
            raise _thread_listing(request)
        thread = StoredThread(target, request.thread, request.graph, request.checkpoint)
        return _followed(Job(thread, interactive=False, save_to=save_to), [])
    _allow_only(request, "code", "input", "config", "context", "resume")
    call = Call(*(_read(getattr(request, name), name) for name in ("input", "config", "context")))
    answers = [_read(text, "resume") for text in request.resume]
    job = Job(target, call.config, call.context, interactive=False, save_to=save_to)
    if use_own_input or call.input is not None or answers:
        job.run(call, resumable=bool(answers))
    return _followed(job, answers)._replace(from_code=True)


def _followed(job: Job, answers: list[Any]) -> Outcome:
    cancelled = False
    try:
        import graphstep.report  # noqa: F401 (with the rules, while the worker is still importing LangGraph)

        while _finished(job) and answers and job.phase == "interrupted":
            # All at once, because a node that is still unanswered would run again.
            replies = {asked.id: answer for asked, answer in zip(job.interrupts, answers, strict=False)}
            del answers[: len(replies) or 1]
            job.answer(replies) if replies else job.resume()
    except KeyboardInterrupt:
        cancelled = True
        job.stop()
    finally:
        job.close(wait=True)
    trace = job.trace
    if trace is None:
        details = {"choices": job.choices} if job.choices else {}
        unloaded = Trace([], Run(0), secrets=job.secrets)
        raise CannotStart(_hidden(job.error or "The graph did not load.", unloaded), **details)
    if trace.failure and not trace.steps:
        cause = f"{trace.failure.type}: {trace.failure.message}"
        raise CannotStart(_hidden(f"The graph could not start. {cause}", trace))
    if answers and not cancelled:
        click.echo(f"Warning: no interrupt was left for {len(answers)} of the --resume values.", err=True)
    return Outcome(trace, job.error and _hidden(job.error, trace), cancelled)


def _hidden(message: str, trace: Trace | None = None) -> str:
    from graphstep.report import without_secrets

    return without_secrets(message, trace)


def _finished(job: Job) -> bool:
    while not job.wait(0.2):  # in slices, or Windows would not deliver Ctrl-C
        job.trace  # noqa: B018 (reading it takes in the steps so far, alongside the run)
    return True


def _read(text: str | None, option: str) -> Any:
    read = read_answer if option == "resume" else read_option
    try:
        value = None if text is None else read(text, f"--{option}")
        return checked_config(value, "--config") if option == "config" else value
    except DocumentError as error:
        raise CannotStart(_hidden(str(error))) from None


def _allow_only(request: Request, kind: str, *allowed: str) -> None:
    for name, value in request._asdict().items():
        if name not in ("target", *allowed) and value not in (None, ()):
            raise CannotStart(f"--{name} does not apply here, because the target is taken to be {kind}.")


def _saved(path: Path, save_to: Path | None) -> Trace:
    try:
        trace = load(path)
        if save_to:
            trace.save(save_to)
    except TraceFileError as error:
        raise CannotStart(str(error)) from None
    except OSError as error:
        raise CannotStart(f"Cannot write {save_to}: {error.strerror}.") from None
    return trace


def _is_database(target: str) -> bool:
    from graphstep.stored import is_database

    return is_database(target)


def _thread_listing(request: Request) -> CannotStart:
    from dataclasses import asdict

    from graphstep.stored import StoreError, list_threads, without_password

    try:
        page = list_threads(request.target, after=request.after)
    except StoreError as error:
        return CannotStart(str(error))
    database = without_password(request.target)
    if not page.threads:
        return CannotStart(f"{database} holds no {'more ' if request.after else ''}threads.", threads=[])
    names = [thread.id if thread.id.isprintable() else repr(thread.id) for thread in page.threads]
    width = max(map(len, names))
    lines = [f"Choose a thread of {database} with --thread:"]
    for name, thread in zip(names, page.threads, strict=True):
        lines.append(f"  {name:{width}}  {thread.updated} UTC")
    if page.next is not None:
        lines.append(f"There are more: add --after {names[-1]}")
    return CannotStart("\n".join(lines), threads=[asdict(thread) for thread in page.threads])
