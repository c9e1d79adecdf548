import pytest

from graphstep.worker.client import warm_up


@pytest.fixture(autouse=True, scope="session")
def warm():
    warm_up()
