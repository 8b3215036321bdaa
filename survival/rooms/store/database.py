"""The threads on which the event loop reaches the database.

Django's own hop to a sync thread is shared by every connection, so whole jobs run here instead.
These threads keep their connections, because reopening SQLite costs six writes.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import Error, connection

from survival.system import disk

T = TypeVar("T")

# A worker that freezes or loses its network in mid-commit must not keep a room locked.
# They last for one transaction, because a pooler may give the next one another connection.
_POSTGRES_TIMEOUTS = (
    "SET LOCAL idle_in_transaction_session_timeout = '5s'; SET LOCAL lock_timeout = '5s'"
)

_writers = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "writer")
_readers = ThreadPoolExecutor(2, "reader")
_disk_full_at = float("-inf")


async def write(job: Callable[[], T]) -> T:
    """Run a job that is safe to repeat."""

    def as_writer() -> T:
        if connection.vendor != "postgresql":
            return job()
        with connection.execute_wrapper(_with_timeouts):
            return job()

    global _disk_full_at
    try:
        return await asyncio.get_running_loop().run_in_executor(_writers, _reconnecting, as_writer)
    except Error as error:
        if disk.lacked_room(error):
            _disk_full_at = time.monotonic()
        raise


def _with_timeouts(execute: Callable[..., T], *statement: object) -> T:
    from psycopg.pq import TransactionStatus

    session = connection.connection
    if connection.in_atomic_block and session.info.transaction_status == TransactionStatus.IDLE:
        with connection.wrap_database_errors:
            session.execute(_POSTGRES_TIMEOUTS)
    return execute(*statement)


def seconds_since_disk_full() -> float:
    """Since a write was last refused for lack of room. Infinite if none has been."""
    return time.monotonic() - _disk_full_at


async def read(job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_readers, _reconnecting, job)


def _reconnecting(job: Callable[[], T]) -> T:
    """A kept connection may have died since its last use, so it gets one more try."""
    kept = connection.connection
    try:
        return job()
    except Error:
        # Django itself drops a connection on which a rollback fails.
        died = kept is not None and not (connection.connection is kept and connection.is_usable())
        with suppress(Error):
            connection.close()
        if not died:
            raise
    if pool := getattr(connection, "pool", None):
        pool.check()  # The idle ones died too, and the pool would wait a while after each.
    return job()
