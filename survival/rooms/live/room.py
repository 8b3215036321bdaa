"""A room as one worker runs it: queue the commands, commit them together, tell the screens."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.db import Error as DatabaseError

from survival.engine import searches, slow_work
from survival.engine.log import Millis, Request
from survival.engine.searches import NotReady
from survival.engine.snapshot import Snapshot
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.live.broadcasting import Audience
from survival.rooms.live.debriefs import Debriefs
from survival.rooms.live.searching import search
from survival.rooms.live.tasks import spawn
from survival.rooms.live.viewers import NoSuchRoom, SetAside
from survival.rooms.models import Room
from survival.rooms.store import database
from survival.rooms.store.damage import Damaged
from survival.rooms.store.ledger import Ledger, News
from survival.web.throttle import Throttle

logger = logging.getLogger(__name__)

# A command that needs a solver is tried again as each answer comes, for up to this long.
LONGEST_SEARCH_SECONDS = 15


class LiveRoom:
    def __init__(
        self, ledger: Ledger, announce: Callable[[int, int], None], awake: Callable[[], Millis]
    ) -> None:
        self.id = ledger.room_id
        self.audience = Audience(ledger.snapshot)
        self.throttle = Throttle(settings.COMMANDS_PER_SECOND, 2 * settings.COMMANDS_PER_SECOND)
        self.used_at = time.monotonic()
        self._ledger, self._announce, self._awake = ledger, announce, awake
        self._queue: list[tuple[Request | None, asyncio.Future[int | Refusal]]] = []
        self._work = asyncio.Event()
        self._must_write = False
        self._tasks = [spawn(self._commit_forever()), spawn(self.audience.broadcast_forever())]
        self.debriefs = Debriefs(self.id, self.audience)
        self.debriefs.follow()

    @property
    def snapshot(self) -> Snapshot:
        return self.audience.snapshot

    async def submit(self, request: Request | None) -> int:
        """The seq that the request reached, once it is committed. With None, only catch up."""
        give_up = time.monotonic() + LONGEST_SEARCH_SECONDS
        while True:
            try:
                return await self._submit(request)
            except NotReady as put_off:
                if time.monotonic() > give_up:
                    raise
                await search([put_off.work])

    async def _submit(self, request: Request | None) -> int:
        self.used_at = time.monotonic()
        outcome: asyncio.Future[int | Refusal] = asyncio.get_running_loop().create_future()
        self._queue.append((request, outcome))
        self._work.set()
        if isinstance(result := await outcome, Refusal):
            raise result
        return result

    def wake(self, write: bool = False) -> None:
        self._must_write |= write
        self._work.set()

    def close(self) -> None:
        self.debriefs.close()
        for task in self._tasks:
            task.cancel()

    async def _commit_forever(self) -> None:
        while True:
            if not self._work.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._seconds_until_due()):
                        await self._work.wait()
            self._work.clear()
            batch, self._queue = self._queue, []
            requests = [request for request, _ in batch if request]
            try:
                with slow_work.live_play():
                    news = await self._commit(requests)
            except (Room.DoesNotExist, Damaged) as error:
                gone = SetAside if isinstance(error, Damaged) else NoSuchRoom
                _settle_all(batch, gone)
                await self.audience.dismiss_all(gone())
                await self._work.wait()
            except Exception as error:
                trace = not isinstance(error, DatabaseError)
                logger.warning("Room %s was not saved: %s", self.id, error, exc_info=trace)
                _settle_all(batch, partial(NotSaved, "Not saved. Try again."))
                await asyncio.sleep(0.25)
            else:
                outcomes = iter(news.outcomes)
                for request, outcome in batch:
                    result = next(outcomes) if request else news.snapshot.state.seq
                    if not outcome.done():
                        outcome.set_result(result)
                # The replies go out first. A commit beside them would fight for the interpreter's
                # lock at every send, and would take fewer commands for its disk sync.
                await asyncio.sleep(0)

    async def _commit(self, requests: list[Request]) -> News:
        if requests or self._must_write or self._seconds_until_due() == 0:
            self._must_write = False
            news = await database.write(partial(self._commit_at_once, requests))
        else:
            news = await database.read(self._ledger.catch_up)
        if news.wrote:
            self._announce(self.id, news.snapshot.state.seq)
        if news.snapshot is not self.snapshot:
            await self.audience.update(news.snapshot, news.concerned)
            self.debriefs.follow()
        return news

    def _commit_at_once(self, requests: list[Request]) -> News:
        with searches.limited():
            return self._ledger.commit(requests, self._awake)

    def _seconds_until_due(self) -> float | None:
        due = None if self.snapshot.directory.closed else self.snapshot.state.next_due
        return None if due is None else max(0, due - self.snapshot.now()) / 1000


def _settle_all(
    batch: list[tuple[Request | None, asyncio.Future[int | Refusal]]], why: Callable[[], Refusal]
) -> None:
    for _, outcome in batch:
        if not outcome.done():
            outcome.set_result(why())
