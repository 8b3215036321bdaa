"""Real processes for tests that harm them: servers, Redis and PostgreSQL, all on loopback."""

import re
import secrets
import time
import urllib.request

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
def shared(postgres, redis):
    """The environment of an installation with several workers, on an empty database."""
    return {"DATABASE_URL": empty_database(postgres), "REDIS_URL": redis.url}


@pytest.fixture
def launch(tmp_path):
    """Starts servers. They are stopped afterwards, and none may have logged a traceback."""
    servers = []

    def start(environment=None, *arguments):
        servers.append(server := PrivateServer(tmp_path / "data", environment or {}, arguments))
        server.start()
        return server

    yield start
    for server in servers:
        server.stop()
    for server in servers:
        assert "Traceback" not in server.log.read_text(), server.log.read_text()


def empty_database(postgres):
    import psycopg

    name = f"survival_{secrets.token_hex(4)}"
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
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
