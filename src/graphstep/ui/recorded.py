"""The samples, recorded.

run = recorded_sample("pipelines/order")
show_replay(run.trace, key="lesson", run_id=run.id)
"""

from functools import cache

from graphstep.samples import sample
from graphstep.ui.runs import RecentRun
from graphstep.ui.subjects import sample_call, sample_subject
from graphstep.worker.client import Job

DEFAULT_SAMPLE = "faults/missing_reducer_broken"
SAMPLE_TIME_LIMIT = 60  # seconds; a visitor without the token can choose a sample's input


@cache
def recorded_sample(sample_id: str) -> RecentRun:
    """A sample's run on its own input, which needs no token. Blocks the first time.

    Every visitor gets the same object, so use its trace and `job.what_if`, and never resume its job.
    """
    run = start_sample(sample_id)
    if run.job:
        run.job.wait()
    return run


def start_sample(sample_id: str) -> RecentRun:
    """A new run of a sample on its own input. Returns at once."""
    subject, call = sample_subject(sample_id), sample_call(sample(sample_id))
    job = Job(subject.source, time_limit=SAMPLE_TIME_LIMIT, quiet=True)
    job.run(call)
    return RecentRun(subject, job, call)
