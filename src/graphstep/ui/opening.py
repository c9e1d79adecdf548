"""Open a subject. The launcher does this too, so it needs no Streamlit."""

from typing import Any

from graphstep.documents import DocumentError
from graphstep.loader.errors import LoadError
from graphstep.stored import StoreError
from graphstep.trace.file.lines import TraceFileError
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import Subject
from graphstep.worker.client import Job
from graphstep.worker.messages import Call, Refused, StoredThread

# Each one's text is the whole message for the user.
OPENING_ERRORS = (DocumentError, LoadError, Refused, StoreError, TraceFileError)


def open_subject(
    subject: Subject, call: Call | None = None, suggested: dict[str, Any] | None = None
) -> RecentRun:
    """Start loading, and run only when there is a call."""
    if subject.kind == "trace":
        from graphstep.saved import load

        return RecentRun(subject, saved=load(str(subject.source)))
    if subject.kind == "database":
        return RecentRun(subject)
    suggested = suggested or {}
    planned = call or Call(None, suggested.get("config"), suggested.get("context"))
    job = Job(subject.source, planned.config, planned.context)
    if call:
        job.run(call)
    return RecentRun(subject, job, call, suggested=suggested)


def open_thread(
    subject: Subject, thread_id: str, graph: str | None, checkpoint_id: str | None = None
) -> RecentRun:
    """Read a database's thread, or the branch of it that ends at `checkpoint_id`."""
    job = Job(StoredThread(str(subject.source), thread_id, graph, checkpoint_id))
    return RecentRun(
        subject, job, detail=f"thread {thread_id}" + (", an earlier branch" if checkpoint_id else "")
    )
