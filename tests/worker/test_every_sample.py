"""Stepping and forking change nothing, on every sample, the faulty ones too."""

import re

import pytest
from worker.scripts import nodes_run, settled

from graphstep.samples import samples
from graphstep.trace.restore import to_json
from graphstep.worker.client import Job
from graphstep.worker.messages import Call

_RANDOM_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{32}")


def to_the_end(job, go_on):
    while settled(job).phase in ("paused", "interrupted"):
        if job.interrupts:
            job.answer({asked.id: "yes" for asked in job.interrupts})
        else:
            go_on(job)
    assert job.phase == "finished", job.error
    return job.trace


def started(sample, **options):
    job = Job(str(sample.path))
    job.run(Call(sample.input, sample.config, sample.context, tuple(sample.follow_ups)), **options)
    return job


def ending(trace):
    state = {key: to_json(trace.values, value) for key, value in trace.steps[-1].state.items()}
    return trace.status, _RANDOM_ID.sub("id", repr(state))


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.id)
def test_stepping_and_forking_end_as_a_run_left_alone(sample):
    alone = started(sample)
    whole = to_the_end(alone, Job.resume)
    assert sum(step.kind == "input" for step in whole.steps) == 1 + len(sample.follow_ups)

    stepped = to_the_end(started(sample, paused=True), Job.step)
    assert (ending(stepped), nodes_run(stepped)) == (ending(whole), nodes_run(whole))
    assert [finding.rule for finding in stepped.findings] == [finding.rule for finding in whole.findings]

    forkable = [step.index for step in whole.steps if step.merged and step.kind != "resume"]
    for index in {*forkable[:5], *forkable[-2:]}:
        forked = to_the_end(alone.fork(index), Job.resume)
        assert (ending(forked), nodes_run(forked)) == (ending(whole), nodes_run(whole)), index
