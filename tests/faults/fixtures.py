"""Real processes for tests that harm them: servers, Redis and PostgreSQL, all on loopback."""

import re
import secrets
import shutil
import time
import urllib.request
from contextlib import contextmanager
from functools import partial

import pytest

from survival.rehearsal.bench import services
from survival.rehearsal.private import PrivateServer
from tests.programs import require

PATIENCE = 60


@pytest.fixture(scope="session")
def postgres():
    with services.postgres(require("postgresql", "initdb")) as running:
        yield running


@pytest.fixture
def redis():
    with services.redis(require("redis-server", "redis-server")) as running:
        yield running


@pytest.fixture
def shared(new_database, redis):
    """The environment of an installation with several workers, and no rooms."""
    return {"DATABASE_URL": new_database(), "REDIS_URL": redis.url}


@pytest.fixture(scope="session")
def new_database(postgres, tmp_path_factory):
    """Makes a migrated PostgreSQL database, by copying one, and returns its address."""
    url = empty_database(postgres)
    PrivateServer(tmp_path_factory.mktemp("template"), {"DATABASE_URL": url}).run("migrate")
    return partial(empty_database, postgres, template=url.rpartition("/")[2])


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Makes a folder with a migrated SQLite database. Migrating is most of a first start."""
    server = PrivateServer(tmp_path_factory.mktemp("migrated"))
    server.run("migrate")

    def copy_to(folder):
        folder.mkdir(exist_ok=True)
        for file in server.folder.glob("survival.sqlite3*"):
            shutil.copy(file, folder)
        return folder

    return copy_to


@pytest.fixture(scope="session")
def serving(tmp_path_factory, migrated):
    """`with serving() as server`, on data of its own. It may not log a traceback."""

    @contextmanager
    def serve(environment=None, kind=PrivateServer):
        server = kind(migrated(tmp_path_factory.mktemp("data")), environment or {})
        server.start()
        try:
            yield server
        finally:
            server.stop()
        assert "Traceback" not in server.log.read_text(), server.log.read_text()

    return serve


@pytest.fixture
def launch(tmp_path, migrated):
    """Starts servers. They are stopped afterwards, and none may have logged a traceback.

    A test that is about the very first start makes the folder `data` itself.
    """
    servers, folder = [], tmp_path / "data"

    def start(environment=None, *arguments):
        servers.append(server := PrivateServer(folder, environment or {}, arguments))
        if not folder.exists() and "DATABASE_URL" not in server.environment:
            migrated(folder)
        server.start()
        return server

    yield start
    for server in servers:
        server.stop()
    for server in servers:
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


def empty_database(postgres, template="template1"):
    import psycopg

    name = f"survival_{secrets.token_hex(4)}"
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return postgres.url.removesuffix("postgres") + name


def wait_for(holds):
    give_up = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.05)
    return result


def workers_of(server, count):
    """The ids of the workers, once the supervisor has started that many in all."""

    def started():
        return [int(pid) for pid in re.findall(r"Worker (\d+) started", server.log.read_text())]

    wait_for(lambda: len(started()) >= count)
    return started()


def status_of(url):
    try:
        with urllib.request.urlopen(url) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()
