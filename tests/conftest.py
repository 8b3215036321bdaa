import gc
import os

import pytest
from django.contrib.auth.models import User
from django.test import Client
from hypothesis import HealthCheck, settings

from bank.solver import advice, levels
from survival.engine.searches import Slow
from survival.rooms.live.opening import open_room

gc.set_threshold(50_000)  # Tests keep hundreds of rooms, and each collection would visit them.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.play", "tests.faults.hall", "tests.faults.phones")
pytest_plugins = ["tests.group", "tests.faults.fixtures"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Only these can tell one database from another. A server that a test starts has its own."""
    for item in items:
        if {"db", "transactional_db"} & {*item.fixturenames} or item.get_closest_marker(
            "django_db"
        ):
            item.add_marker("database")


def pytest_sessionfinish(session):
    """In CI every program is installed, so a skip can only hide a test."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def forgetful():
    """The solver has answered nothing yet, and no later test gets what it answers in this one."""

    def forget():
        for slow in (*vars(advice).values(), levels.levels):
            if isinstance(slow, Slow):
                slow._answers.clear()

    forget()
    yield
    forget()


@pytest.fixture
def fran(db):
    """A facilitator."""
    return User.objects.create_user("fran", password="correct horse")


@pytest.fixture
def fran_client(fran):
    client = Client()
    client.force_login(fran)
    return client


@pytest.fixture
def room(fran):
    return open_room(fran, "Away day")


@pytest.fixture(scope="session")
def server(serving):
    """A real `survival serve`, shared by the tests that do not harm it."""
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def site(server):
    return server.site()
