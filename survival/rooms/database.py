"""The threads on which the event loop reaches the database.

Django's own hop to a sync thread is shared by every connection, so whole jobs run here instead.
These threads keep their connections, because reopening SQLite costs six writes.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import Error, InterfaceError, OperationalError, connection

T = TypeVar("T")

_writers = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "writer")
_readers = ThreadPoolExecutor(2, "reader")


async def write(job: Callable[[], T]) -> T:
    """Run a job that is safe to repeat."""
    return await asyncio.get_running_loop().run_in_executor(_writers, _reconnecting, job)


async def read(job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_readers, _reconnecting, job)


def _reconnecting(job: Callable[[], T]) -> T:
    """A kept connection may have died since its last use, so it gets one more try."""
    try:
        return job()
    except (OperationalError, InterfaceError):
        was_usable = connection.connection is None or connection.is_usable()
        with suppress(Error):
            connection.close()
        if was_usable:
            raise
    return job()
