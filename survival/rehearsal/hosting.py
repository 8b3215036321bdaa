"""The server's own bots. A lease in the database lets exactly one worker conduct each room."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from django.db import Error as DatabaseError
from django.db.models import Q

from survival.engine.clock import wall_time
from survival.engine.lifelike import BEAT
from survival.engine.log import Millis, Request
from survival.engine.wording import Refusal
from survival.rehearsal.conductor import due_moves
from survival.rehearsal.lifelike import answering
from survival.rooms.live import slow_threads
from survival.rooms.live.hub import Hub
from survival.rooms.live.room import LiveRoom
from survival.rooms.live.tasks import spawn
from survival.rooms.models import Room
from survival.rooms.store import database

logger = logging.getLogger(__name__)

LEASE: Millis = 4_000

_conducting: dict[int, asyncio.Task[None]] = {}


async def start_conductors(hub: Hub) -> None:
    for room in hub.rooms.values():
        if room.id not in _conducting and _has_bots_in_play(room):
            _conducting[room.id] = spawn(_conduct(room, hub.worker))


def take_lease(room_id: int, worker: str, now: Millis) -> bool:
    ours = Q(conductor=worker) | Q(conductor_until__lt=now)
    room = Room.objects.filter(ours, pk=room_id, closed=False)
    return room.update(conductor=worker, conductor_until=now + LEASE) == 1


def seed_of(room_id: int) -> int:
    """It gives a room's bots their tempers and their luck, on whichever worker."""
    return room_id


async def _conduct(room: LiveRoom, worker: str) -> None:
    is_new = True
    try:
        while _has_bots_in_play(room):
            await asyncio.sleep((BEAT - room.snapshot.now() % BEAT) / 1000)
            if not await database.write(partial(take_lease, room.id, worker, wall_time())):
                return
            if is_new:
                logger.info("Conducting the bots of room %s", room.id)
                is_new = False
            think = partial(due_moves, room.snapshot, room.snapshot.now(), seed_of(room.id))
            moves = await slow_threads.for_rooms.run(think)
            await asyncio.gather(*(_send(room, move) for move in moves))
    except DatabaseError:
        return  # The next tick starts afresh.
    finally:
        del _conducting[room.id]


async def _send(room: LiveRoom, move: Request) -> None:
    with suppress(Refusal):  # Someone else got there first. The next look will show it.
        await room.submit(move)


def _has_bots_in_play(room: LiveRoom) -> bool:
    state = room.snapshot.state
    if room.snapshot.directory.closed:
        return False
    if not (state.round and state.running):
        return answering.may_be_due(room.snapshot)
    return any(state.seats[seat].bot and state.seats[seat].hosted for seat in state.round.players)
