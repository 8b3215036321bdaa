"""What must be in place before the first request: Redis, and a database that is up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from survival.system import disk, environment, locks, private_files, service_urls, sqlite_file

if TYPE_CHECKING:
    from psycopg import Connection

_MIGRATION_LOCK = int.from_bytes(b"migrates")
_LONGEST_MIGRATION = 600


def reach_redis() -> None:
    import redis

    service_urls.require_whole("REDIS_URL", url := settings.REDIS_URL)
    try:
        with redis.Redis.from_url(url, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError, TypeError) as error:
        cause = service_urls.why_unreachable(url, error)
        raise OSError(f"Redis cannot be reached at REDIS_URL: {cause}") from None


def require_room() -> None:
    if (file := sqlite_file.path()) and disk.is_full(file.parent):
        raise disk.DiskFull(file.parent)


def require_database() -> None:
    """Open the existing database, even on a full disk. It never makes one."""
    place = connection.settings_dict["NAME"]
    if file := sqlite_file.path():
        place = file
        if not sqlite_file.has_content(file):
            raise _no_database(f"at {place}")
        if access := sqlite_file.access_without_room(file):
            options = connection.settings_dict["OPTIONS"]
            options["init_command"] = f"{access.first_statement};{options['init_command']}"
            connection.settings_dict["NAME"] = access.uri
    elif connection.vendor == "postgresql":
        with _direct_connection() as direct:
            info = direct.info
            place = f"the PostgreSQL database {info.dbname} on {info.host} port {info.port}"
    if "rooms_room" not in connection.introspection.table_names():
        raise _no_database(f"in {place}")


def prepare_database() -> None:
    """Create or upgrade the database. Of several machines that start at once, one does it."""
    if connection.vendor == "postgresql":
        _direct_connection().close()  # It says why, if PostgreSQL cannot be reached.
        if _is_up_to_date():
            return
        turn = _postgres_turn()
    else:
        _restrict_earlier_files()
        file = sqlite_file.path()
        if file and sqlite_file.has_content(file) and _is_up_to_date():
            return
        turn = _sqlite_turn()
    with turn:
        call_command("migrate", verbosity=0, interactive=False)


def _no_database(where: str) -> ValueError:
    return ValueError(
        f"There is no Survival data {where}. Run this with the same SURVIVAL_DATA_DIR and "
        "DATABASE_URL as the server, and as the same user."
    )


def _is_up_to_date() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def _restrict_earlier_files() -> None:
    """Nothing may open these again, so they would keep the mode that they were made with."""
    private_files.restrict(settings.DATA_DIR / "migration.lock")
    if file := sqlite_file.path():
        for replaced in file.parent.glob("replaced-*.sqlite3*"):
            private_files.restrict(replaced)


def _direct_connection() -> "Connection[Any]":
    """Outside the pool, which would hide the reason for a failure behind a timeout."""
    import psycopg

    try:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except (psycopg.Error, ImproperlyConfigured, UnicodeError) as error:
        cause = service_urls.why_unreachable(environment.text("DATABASE_URL"), error)
        raise OSError(f"PostgreSQL cannot be reached at DATABASE_URL: {cause}") from None


@contextmanager
def _postgres_turn() -> Iterator[None]:
    """The lock is a transaction's. A session's would stay behind on a pooler's connection."""
    with _direct_connection() as direct, direct.transaction():
        direct.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        direct.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        yield


@contextmanager
def _sqlite_turn() -> Iterator[None]:
    require_room()
    with locks.locked(settings.DATA_DIR / "migration.lock", _LONGEST_MIGRATION):
        yield
