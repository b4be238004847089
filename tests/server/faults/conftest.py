import pytest

from tests.support.postgresql import scratch_database
from tests.support.server import Server


@pytest.fixture(scope="package")
def postgresql():
    with scratch_database() as url:
        yield url


@pytest.fixture(scope="package")
def two_processes(postgresql, tmp_path_factory):
    folder = tmp_path_factory.mktemp("two")
    with Server(folder, database=postgresql) as one, Server(folder, database=postgresql) as two:
        yield one, two
    assert "Traceback" not in one.log + two.log


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def doors(request, tmp_path_factory):
    """Two ways to the same tables."""
    if request.param == "postgresql":
        yield request.getfixturevalue("two_processes")
    else:
        with Server(tmp_path_factory.mktemp("one")) as server:
            yield server, server
        assert "Traceback" not in server.log
