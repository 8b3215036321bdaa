"""What must be in place before the first request: Redis, the database and its tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from survival.serving.logs import first_line, redact

_MIGRATION_LOCK = int.from_bytes(b"survival")
_LONGEST_MIGRATION = 600


def reach_redis() -> None:
    import redis

    try:
        with redis.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=5, socket_timeout=5
        ) as client:
            client.ping()
    except (redis.RedisError, ValueError, TypeError) as error:
        raise OSError(f"Redis cannot be reached at REDIS_URL: {_cause(error)}") from None


def prepare_database() -> None:
    """Create or upgrade the tables. Of several machines that start at once, one does it."""
    with _postgres_turn() if connection.vendor == "postgresql" else _sqlite_turn():
        call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def _postgres_turn() -> Iterator[None]:
    import psycopg

    try:
        # Outside the pool, which would hide the reason for a failure behind a timeout.
        direct = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.Error as error:
        raise OSError(f"PostgreSQL cannot be reached at DATABASE_URL: {_cause(error)}") from None
    with direct:
        direct.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield


@contextmanager
def _sqlite_turn() -> Iterator[None]:
    """An empty database serves as a file lock that every system has and a crash releases."""
    with closing(sqlite3.connect(settings.DATA_DIR / "migration.lock", _LONGEST_MIGRATION)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _cause(error: Exception) -> str:
    return redact(first_line(error))
