"""A whole round, played by bots with one real socket each."""

import asyncio
from collections.abc import Callable
from random import Random

from survival.rehearsal.client import Json, Refused, Screen, Site
from survival.rehearsal.conductor import next_moves
from survival.rooms.commands import StartRound
from survival.rooms.events import BotKind
from survival.rooms.game import BotMove

JOINING_AT_ONCE = 8


async def rehearse(
    site: Site,
    code: str,
    start: StartRound,
    players: int,
    kind: BotKind,
    show: Callable[[Json], None],
) -> Json:
    """The facilitator's view of the room once the round has ended."""
    lead, bots, rng = await site.lead(code), dict[int, Screen](), Random()
    lead.on_frame = lambda frame, size: show(frame["room"]) if "room" in frame else None

    async def join(number: int, door: asyncio.Semaphore) -> None:
        async with door:
            bot = await site.join(code, f"Bot {number}", kind)
        bots[bot.seat] = bot

    async def send(move: BotMove, round: Json) -> None:
        reply = await bots.get(move.seat or 0, lead).perform(move.command, round)
        if reply.get("retry"):
            await asyncio.sleep(0.05)

    try:
        door = asyncio.Semaphore(JOINING_AT_ONCE if players > 100 else 1)
        await asyncio.gather(*(join(number, door) for number in range(1, players + 1)))
        if not (reply := await lead.perform(start))["ok"]:
            raise Refused(reply["reason"]["message"])
        while True:
            await lead.ask("look")
            room: Json = lead.view["room"]
            if room["round"]["phase"] == "ended":
                return room
            moves = next_moves(room, lead.view["now"], False, rng)
            await asyncio.gather(*(send(move, room["round"]) for move in moves))
            if not moves:
                await asyncio.sleep(0.1)
    finally:
        await asyncio.gather(*(screen.close() for screen in (lead, *bots.values())))
