"""Housekeeping that a worker does between its rooms' commits."""

import logging
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor

from django.db import Error as DatabaseError
from django.db import close_old_connections

from survival.rooms.live.hub import Hub
from survival.system.logs import first_line

logger = logging.getLogger(__name__)

_chores = ThreadPoolExecutor(1, "chores")


class Chore:
    """Work for the hub's tick that runs on a thread of its own, so the tick never waits for it."""

    _under_way: Future[None] | None = None

    def work(self, watched: Collection[int]) -> None:
        """`watched` are the rooms that somebody is connected to on this worker."""
        raise NotImplementedError

    async def __call__(self, hub: Hub) -> None:
        if self._under_way is None or self._under_way.done():
            watched = [room.id for room in hub.rooms.values() if room.audience]
            self._under_way = _chores.submit(self._work_and_tidy, watched)

    def _work_and_tidy(self, watched: Collection[int]) -> None:
        try:
            self.work(watched)
        except Exception as error:
            trace = not isinstance(error, DatabaseError | OSError)
            logger.warning("Old data was not deleted: %s", first_line(error), exc_info=trace)
        finally:
            close_old_connections()
