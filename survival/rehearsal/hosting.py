"""The server's own bots. A lease in the database lets exactly one worker conduct each room."""

import asyncio
import logging
import secrets
from contextlib import suppress
from functools import partial
from random import Random

from django.db import Error as DatabaseError
from django.db.models import Q

from survival.engine.clock import wall_time
from survival.engine.game import BotMove
from survival.engine.log import Actor, Millis, Request
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.rehearsal.conductor import Json, facilitator_views, next_moves
from survival.rooms.live import slow_threads
from survival.rooms.live.hub import Hub
from survival.rooms.live.room import LiveRoom
from survival.rooms.live.tasks import spawn
from survival.rooms.models import Room
from survival.rooms.store import database

logger = logging.getLogger(__name__)

LEASE: Millis = 4_000
# An exchange takes two looks, one to propose and one to accept: about the pace of a quick table.
THINKING_SECONDS = (1.0, 2.5)

_conducting: dict[int, asyncio.Task[None]] = {}


async def start_conductors(hub: Hub) -> None:
    for room in hub.rooms.values():
        if room.id not in _conducting and _has_bots_in_play(room):
            _conducting[room.id] = spawn(_conduct(room, hub.worker))


def take_lease(room_id: int, worker: str, now: Millis) -> bool:
    ours = Q(conductor=worker) | Q(conductor_until__lt=now)
    room = Room.objects.filter(ours, pk=room_id, closed=False)
    return room.update(conductor=worker, conductor_until=now + LEASE) == 1


async def _conduct(room: LiveRoom, worker: str) -> None:
    rng, is_new = Random(), True
    try:
        while _has_bots_in_play(room):
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
            if not await database.write(partial(take_lease, room.id, worker, wall_time())):
                return
            if is_new:
                logger.info("Conducting the bots of room %s", room.id)
                is_new = False
            snapshot = room.snapshot
            moves = await slow_threads.for_rooms.run(partial(_think, snapshot, rng))
            await asyncio.gather(*(_send(room, round, move) for round, move in moves))
    except DatabaseError:
        return  # The next tick starts afresh.
    finally:
        del _conducting[room.id]


def _think(snapshot: Snapshot, rng: Random) -> list[tuple[Json, BotMove]]:
    return next_moves(*facilitator_views(snapshot), snapshot.now(), True, rng)


async def _send(room: LiveRoom, round: Json, move: BotMove) -> None:
    actor: Actor = move.seat or "server"
    id, moment = secrets.token_hex(8), (round["number"], round["take"])
    with suppress(Refusal):  # A person got there first. The next look will show it.
        await room.submit(Request(actor, move.command, id, *moment, table=round["table"]))


def _has_bots_in_play(room: LiveRoom) -> bool:
    state = room.snapshot.state
    if not (state.round and state.running) or room.snapshot.directory.closed:
        return False
    return any(state.seats[seat].bot and state.seats[seat].hosted for seat in state.round.players)
