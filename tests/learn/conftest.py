import pytest
from app.conftest import server  # noqa: F401  (a fixture)

from graphstep.worker.client import warm_up


@pytest.fixture(autouse=True, scope="session")
def warm():
    warm_up()
