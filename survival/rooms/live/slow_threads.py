"""The threads for slow work. Live rooms have their own, so that no page keeps a debrief waiting."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import TypeVar

from django.db import close_old_connections, connection

from survival.engine.slow_work import Job, UnderWay

T = TypeVar("T")


class _DatabaseJob(Job):
    def holds_others_up(self) -> bool:
        return connection.in_atomic_block

    def let_go(self) -> None:
        if connection.vendor == "postgresql" and not connection.in_atomic_block:
            connection.close()  # It goes back to the pool, which joining needs too.


class SlowThreads:
    def __init__(self, count: int, name: str, urgent: bool) -> None:
        self.count, self._urgent = count, urgent
        self._threads = ThreadPoolExecutor(count, name)

    async def run(self, work: Callable[[], T], repeatable: bool = True) -> T:
        """Cancelling this stops the work at its next checkpoint, if it is `repeatable`."""
        loop = asyncio.get_running_loop()
        while True:
            job = _DatabaseJob(self._urgent, repeatable)
            try:
                # In a context of its own, so that a page's language does not stay with the thread.
                return await loop.run_in_executor(self._threads, Context().run, _do, job, work)
            except UnderWay as elsewhere:
                done = elsewhere.done
            finally:
                job.cancel()
            await asyncio.wrap_future(done)


def _do(job: Job, work: Callable[[], T]) -> T:
    try:
        return job.run(work)
    finally:
        close_old_connections()


for_rooms = SlowThreads(8, "slow-room", urgent=True)
for_pages = SlowThreads(12, "slow-page", urgent=False)
