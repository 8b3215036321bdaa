"""DATABASE_URL and REDIS_URL. However one of these is misread, its host is this machine."""

from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis import Redis

from survival.rehearsal.bench.services import free_port
from survival.rehearsal.private import PrivateServer
from survival.system import environment, preflight, service_urls

PASSWORDS = [
    *(f"{start}{sign}hunter" for start in ("swordfish", "4711", "") for sign in "#?/"),
    "sword[fish]hunter",
    "4711?hunter=2",
    "sword@localhost#hunter",
]


def assert_tells_how_to_escape(error, name):
    assert name in (line := str(error))
    assert "# as %23" in line
    assert [
        part for part in ("\n", "sword", "hunter", "4711") if part in line.replace("password", "")
    ] == []


@pytest.fixture
def read(monkeypatch, tmp_path):
    def read(url):
        monkeypatch.setenv("DATABASE_URL", url)
        return environment.database(tmp_path)

    return read


@pytest.mark.parametrize("password", PASSWORDS)
def test_a_database_password_must_be_escaped_and_is_then_read_whole(read, password):
    with pytest.raises(ImproperlyConfigured) as refused:
        read(f"postgres://localhost:{password}@127.0.0.1/survival")
    assert_tells_how_to_escape(refused.value, "DATABASE_URL")
    assert read(f"postgres://me:{quote(password, '')}@127.0.0.1/survival")["PASSWORD"] == password


def test_an_address_with_two_readings_is_questioned_once_it_fails(tmp_path):
    url = f"postgres://me:sword@127.0.0.1:{free_port()}/hunter@127.0.0.1/survival"
    with pytest.raises(OSError, match="cannot be reached") as refused:
        PrivateServer(tmp_path, {"DATABASE_URL": url}).run("token", "fran")
    assert_tells_how_to_escape(refused.value, "DATABASE_URL")


@pytest.mark.parametrize(
    "url",
    [
        "postgres://me:hunter@localhost",
        "postgres://me:hunter/db",
        "mysql://me:hunter@localhost/db",
        "hunter",
    ],
)
def test_any_other_fault_in_a_database_address_gets_the_same_hint(read, url):
    with pytest.raises(ImproperlyConfigured, match="Write it as postgres://") as refused:
        read(url)
    assert_tells_how_to_escape(refused.value, "DATABASE_URL")


@pytest.mark.parametrize(
    "url", ["sqlite:///db.sqlite3", "postgres://me:hunter@127.0.0.1:{port}/db"]
)
def test_an_option_that_the_database_does_not_know_is_named(tmp_path, url):
    url = url.format(port=free_port()) + "?pgbouncer=true"
    with pytest.raises(OSError, match=r"option .pgbouncer.") as refused:
        PrivateServer(tmp_path, {"DATABASE_URL": url}).run("token", "fran")
    assert [part for part in ("hunter", "Traceback") if part in str(refused.value)] == []


def test_an_option_that_may_be_part_of_a_password_is_not_named():
    error = OSError('invalid connection option "hunter"')
    assert "hunter" not in service_urls.why_unreachable("postgres:///db?password=a&hunter=2", error)


@pytest.mark.parametrize(
    ("url", "name", "password"),
    [
        ("postgres:///survival", "survival", ""),
        ("postgres://me:a@b:c!$&@localhost/db?sslmode=require", "db", "a@b:c!$&"),
        ("postgresql://me:pw@[::1]:5432/my@db#note", "my@db", "pw"),
        ("postgres://localhost:5432/db?user=me@corp&assume_role=app", "db", ""),
        ("postgres://%2Frun%2Fpostgresql/db?currentSchema=play&prepare_threshold=5", "db", ""),
        ("postgres://?service=survival", "", ""),
        ("sqlite:////srv/a@b/db.sqlite3?timeout=9", "/srv/a@b/db.sqlite3", ""),
    ],
)
def test_an_unusual_address_that_is_right_is_taken(read, url, name, password):
    config = read(url)
    assert (config["NAME"], config["PASSWORD"]) == (name, password)


@pytest.mark.parametrize("password", ["swordfish#hunter", "sword?hunter", "4711/hunter", "#hunter"])
def test_a_redis_password_must_be_escaped_and_then_lets_the_server_in(settings, redis, password):
    with Redis(port=redis.port) as client:
        client.config_set("requirepass", password)
    settings.REDIS_URL = f"redis://:{password}@127.0.0.1:{redis.port}"
    with pytest.raises(ImproperlyConfigured) as refused:
        preflight.reach_redis()
    assert_tells_how_to_escape(refused.value, "REDIS_URL")
    settings.REDIS_URL = f"redis://:{quote(password, '')}@127.0.0.1:{redis.port}/0?socket_timeout=9"
    preflight.reach_redis()


def test_an_option_that_redis_does_not_know_is_named(settings, redis):
    settings.REDIS_URL = f"{redis.url}?family=6"
    with pytest.raises(OSError, match="'family'"):
        preflight.reach_redis()
