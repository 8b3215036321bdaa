"""The latest round's debrief, worked out as slow work, and again if that fails."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.db import Error as DatabaseError

from survival.engine.room_round import DebriefKey, RoomRound
from survival.engine.state import RoomState
from survival.rooms.live import slow_threads
from survival.rooms.live.broadcasting import Audience
from survival.rooms.live.tasks import spawn
from survival.rooms.store import earlier_groups, event_rows, explained

logger = logging.getLogger(__name__)

# A projector has nobody to press its button, and may be on another worker than the dashboard.
RETRY_SECONDS = 30
SOONEST_RETRY_SECONDS = 1
# So that the debrief has reached every screen first.
FOLLOW_UP_SECONDS = 2

# Other apps' slow work after each debrief. It is given the room's id, its code and its state.
FOLLOW_UPS: list[Callable[[int, str, RoomState], None]] = []


class Debriefs:
    def __init__(self, room_id: int, audience: Audience) -> None:
        self._room_id, self._audience = room_id, audience
        self._debrief_key: DebriefKey | None = None
        self._task: asyncio.Task[None] | None = None
        self._retry = asyncio.Event()

    def follow(self) -> None:
        """Call this whenever the room has moved on."""
        state = self._audience.snapshot.state
        if state.round and state.round.debrief_key != self._debrief_key:
            self.close()
            self._debrief_key = state.round.debrief_key
            self._task = spawn(self._explain(state, state.round)) if self._debrief_key else None

    def retry(self) -> None:
        self._retry.set()

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _explain(self, state: RoomState, round: RoomRound) -> None:
        read = partial(event_rows.histories_of, self._room_id, state, round.number)
        room = self._room_id, self._audience.snapshot.directory.code
        while True:
            try:
                debriefs = await slow_threads.for_rooms.run(
                    partial(explained.debriefs, room, round, read)
                )
            except DatabaseError:
                await asyncio.sleep(SOONEST_RETRY_SECONDS)
            except Exception:
                logger.exception("Room %s has no debrief of round %s", self._room_id, round.number)
                self._retry.clear()
                self._audience.show_debrief(round, None)
                await asyncio.sleep(SOONEST_RETRY_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._retry.wait(), RETRY_SECONDS)
            else:
                self._audience.show_debrief(round, debriefs)
                await self._find_earlier_groups(state, round)
                return await self._follow_up(state)

    async def _find_earlier_groups(self, state: RoomState, round: RoomRound) -> None:
        """The debrief does without them, so a failure is only logged."""
        try:
            scores = await slow_threads.for_rooms.run(
                partial(earlier_groups.scores_for, self._room_id, state)
            )
        except Exception:
            logger.exception("Room %s could not be compared with earlier ones", self._room_id)
        else:
            if scores:
                self._audience.offer_comparison(round, scores)

    async def _follow_up(self, state: RoomState) -> None:
        await asyncio.sleep(FOLLOW_UP_SECONDS)
        code = self._audience.snapshot.directory.code
        for work in FOLLOW_UPS:
            try:
                await slow_threads.for_pages.run(partial(work, self._room_id, code, state))
            except Exception:
                logger.exception("Room %s could not follow up its debrief", self._room_id)
