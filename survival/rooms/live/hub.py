"""This worker's live rooms, and the slow tick that looks after them, with or without sockets."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from survival.engine import slow_work
from survival.engine.clock import wall_time
from survival.engine.log import Command, Request
from survival.engine.snapshot import Snapshot
from survival.engine.wording import NotSaved, Refusal
from survival.rooms.live import heartbeat, presence, slow_threads
from survival.rooms.live.room import LiveRoom
from survival.rooms.live.tasks import spawn
from survival.rooms.live.viewers import Dismissal, NoSuchRoom, SetAside
from survival.rooms.live.wakeups import Wakeups
from survival.rooms.models import Room
from survival.rooms.store import database
from survival.rooms.store.damage import Damaged
from survival.rooms.store.ledger import Ledger

logger = logging.getLogger(__name__)

IDLE_SECONDS = 30
SET_ASIDE_SECONDS = 600
# Folding a log of more events than this is slow work.
SHORT_LOG = 1_000


Chore: TypeAlias = Callable[["Hub"], Awaitable[None]]


class Hub:
    def __init__(self) -> None:
        self.worker = secrets.token_hex(8)
        self.rooms: dict[int, LiveRoom] = {}
        # Other apps' work for each tick, such as running bots.
        self.chores: list[Chore] = []
        self.loop: asyncio.AbstractEventLoop | None = None
        self._opening: dict[str, asyncio.Lock] = {}
        self._by_code: dict[str, LiveRoom] = {}
        # Damaged rooms, and until when the tick leaves them alone.
        self._set_aside: dict[str, float] = {}

    def start(self) -> None:
        """Daphne has no lifespan events, so `serve` calls this, or else the first request does."""
        if self.loop is None:
            self.loop = asyncio.get_running_loop()
            self._wakefulness = heartbeat.Wakefulness()
            self.wakeups = Wakeups(self._heard)
            if settings.REDIS_URL:  # Without it there is no other worker to tell.
                spawn(self.wakeups.run_forever())
            spawn(self._stay_awake())
            spawn(self._tick_forever(lambda: (Hub._sweep, Hub._share_presence, *self.chores)))
            # On a tick of its own, which a slow write cannot hold up.
            spawn(self._tick_forever(lambda: [Hub._close_signed_out]))

    async def room(self, code: str) -> LiveRoom:
        if code not in self._by_code:
            try:
                async with self._opening.setdefault(code, asyncio.Lock()):
                    if code not in self._by_code:
                        self._adopt(code, await _open(code))
            except Damaged:
                self._set_aside[code] = time.monotonic() + SET_ASIDE_SECONDS
                raise SetAside from None
            finally:
                self._opening.pop(code, None)
        room = self._by_code[code]
        room.used_at = time.monotonic()
        return room

    def perform(self, room: Room, command: Command) -> None:
        """Commit a command from ordinary code, such as a page or the command line."""
        self.sender(room)(Request("server", command, secrets.token_hex(8)))

    def sender(self, room: Room) -> Callable[[Request], Snapshot]:
        """For ordinary code with many requests. It commits one, and gives the room after that."""
        ledger = Ledger(room.pk)

        def send(request: Request) -> Snapshot:
            try:
                if self.loop is not None:
                    return self._wait_for(room, request, self.loop)
                news = ledger.commit([request])
            except DatabaseError as error:
                raise NotSaved("Not saved. Try again.") from error
            if isinstance(outcome := news.outcomes[0], Refusal):
                raise outcome
            return news.snapshot

        return send

    def snapshot(self, room: Room) -> Snapshot:
        """The room as it is now, for ordinary code. A live room has no need to fold its log."""
        if self.loop is None:
            return Ledger(room.pk).catch_up().snapshot
        try:
            return self._wait_for(room, None, self.loop)
        except SetAside:
            raise Damaged from None

    def _wait_for(
        self, room: Room, request: Request | None, loop: asyncio.AbstractEventLoop
    ) -> Snapshot:
        if connection.vendor == "postgresql":
            connection.close()  # A page that waits must not hold a pooled connection.
        done = asyncio.run_coroutine_threadsafe(self._submit(room.code, request), loop)
        with slow_work.waiting():
            return done.result()

    async def _submit(self, code: str, request: Request | None) -> Snapshot:
        room = await self.room(code)
        await room.submit(request)
        return room.snapshot

    def _adopt(self, code: str, ledger: Ledger) -> None:
        if code not in self._by_code:
            room = LiveRoom(ledger, self.wakeups.announce, self._wakefulness.since)
            self.rooms[room.id] = self._by_code[code] = room
            room.wake()  # A wake-up may have come while the log was being folded.

    def _heard(self, room_id: int, seq: int) -> None:
        if (room := self.rooms.get(room_id)) and room.snapshot.state.seq < seq:
            room.wake()

    async def _stay_awake(self) -> None:
        while self._wakefulness.since():
            await asyncio.sleep(heartbeat.BEAT_SECONDS / 2)

    async def _tick_forever(self, jobs: Callable[[], Iterable[Chore]]) -> None:
        while True:
            for job in jobs():
                try:
                    await job(self)
                except Exception as error:
                    trace = not isinstance(error, DatabaseError)
                    logger.warning("The upkeep of rooms failed: %s", error, exc_info=trace)
            await asyncio.sleep(heartbeat.BEAT_SECONDS)

    async def _sweep(self) -> None:
        watched = dict(self.rooms)
        vitals = await database.write(partial(heartbeat.beat, list(watched)))
        for room_id, (code, seq, interrupted) in vitals.items():
            if (room := self.rooms.get(room_id)) is None:
                # Apart from the tick, which a long or damaged log must not hold up.
                if code not in self._opening and self._set_aside.get(code, 0) < time.monotonic():
                    spawn(self._take_on(code))
            elif interrupted or seq > room.snapshot.state.seq:
                room.wake(write=interrupted)
        for room in watched.values():
            await self._retire_if_unused(room, exists=room.id in vitals)

    async def _take_on(self, code: str) -> None:
        with suppress(Dismissal, DatabaseError):
            await self.room(code)

    async def _retire_if_unused(self, room: LiveRoom, exists: bool) -> None:
        state, directory = room.snapshot.state, room.snapshot.directory
        if not exists:
            self._by_code.pop(directory.code, None)
            await room.audience.dismiss_all(NoSuchRoom())
        if room.audience or (exists and state.running and not directory.closed):
            room.used_at = time.monotonic()
        elif time.monotonic() - room.used_at > IDLE_SECONDS:
            room.close()
            del self.rooms[room.id]
            self._by_code.pop(directory.code, None)

    async def _close_signed_out(self) -> None:
        """Asks the database, so it makes no difference which process ended a credential."""
        audiences = [room.audience for room in self.rooms.values()]
        if shown := {each for audience in audiences for each in audience.credentials()}:
            lapsed = await database.read(lambda: {each for each in shown if not each.holder()})
            for audience in audiences if lapsed else ():
                await audience.sign_out(lapsed)

    async def _share_presence(self) -> None:
        elsewhere: dict[int, frozenset[presence.Mark]] = {}
        # Two servers may share one PostgreSQL database without knowing of each other.
        if self.rooms and (settings.REDIS_URL or connection.vendor == "postgresql"):
            here = {room.id: room.audience.presence.here() for room in self.rooms.values()}
            elsewhere = await database.write(partial(presence.exchange, self.worker, here))
        for room in self.rooms.values():
            room.audience.presence.tick(wall_time(), elsewhere.get(room.id, frozenset()))


async def _open(code: str) -> Ledger:
    found = await database.read(Room.objects.filter(code=code).values_list("pk", "seq").first)
    if found is None:
        raise NoSuchRoom
    room_id, events = found
    ledger = Ledger(room_id)
    await (database.read if events <= SHORT_LOG else slow_threads.for_rooms.run)(ledger.catch_up)
    return ledger


hub = Hub()
