import gc
import os

import pytest

from storage.database import Database
from tests.support.postgres import Postgres, find_programs


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than the cores, since many tests wait on a clock or a server."""
    return min((os.cpu_count() or 1) + 2, 8)


def pytest_collection_finish():
    # Or each full collection goes through every imported module again.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        pytest.skip("PostgreSQL's server programs (initdb, pg_ctl) are not installed")
    with Postgres() as server:
        yield server


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'maumau.db'}"


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def database(database_url):
    """Each kind of database in turn, migrated and ready for writing."""
    opened = Database(database_url)
    assert await opened.try_to_lead()
    yield opened
    await opened.close()
