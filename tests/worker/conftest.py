import pytest
from worker.scripts import settled, write_graph

from graphstep.worker.client import Job, warm_up
from graphstep.worker.messages import Call


@pytest.fixture(autouse=True, scope="session")
def warm():
    warm_up()


@pytest.fixture
def load(tmp_path):
    """A job on a graph file with this body."""
    return lambda body, **options: Job(write_graph(tmp_path, body), folder=tmp_path, **options)


@pytest.fixture
def run(load):
    """The same, run until it rests."""

    def start(body, input=None, config=None, **options):
        job = load(body)
        job.run(Call({"n": 0} if input is None else input, config), **options)
        return settled(job)

    return start
