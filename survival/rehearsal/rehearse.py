"""A whole round, played by bots with one real socket each."""

import asyncio
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from survival.engine.game import BotMove
from survival.engine.log import BotKind
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.client import Json, Refused, Screen, Site
from survival.rehearsal.conductor import next_moves
from survival.rooms.tables.commands import Split

JOINING_AT_ONCE = 8


async def rehearse(
    site: Site,
    code: str,
    start: StartRound,
    players: int,
    kind: BotKind,
    show: Callable[[Json], None],
    tables: int = 1,
) -> Json:
    """The facilitator's view of the room once the round has ended."""
    lead, bots, rng = await site.lead(code), dict[int, Screen](), Random()
    lead.on_frame = lambda frame, size: show(frame["room"]) if "room" in frame else None

    async def join(number: int, door: asyncio.Semaphore) -> None:
        async with door:
            bot = await site.join(code, f"Bot {number}", kind)
        bots[bot.seat] = bot

    async def look_at(table: int) -> Json:
        await lead.ask("watch", round={**lead.view["room"]["round"], "table": table})
        return dict(lead.view["room"]["round"])

    async def send(round: Mapping[str, Any], move: BotMove) -> None:
        reply = await bots.get(move.seat or 0, lead).perform(move.command, round)
        if reply.get("retry"):
            await asyncio.sleep(0.05)

    try:
        door = asyncio.Semaphore(JOINING_AT_ONCE if players > 100 else 1)
        await asyncio.gather(*(join(number, door) for number in range(1, players + 1)))
        for command in [Split(tables), start] if tables > 1 else [start]:
            if not (reply := await lead.perform(command))["ok"]:
                raise Refused(reply["reason"]["message"])
        while True:
            await lead.ask("look")
            room: Json = lead.view["room"]
            if room["round"]["phase"] == "ended":
                return room
            rounds = [room["round"]]
            if standings := room["round"]["standings"]:
                rounds = [
                    await look_at(row["number"])
                    for row in standings["rows"]
                    if row["finished"] is None
                ]
            moves = next_moves(room["roster"], rounds, lead.view["now"], False, rng, True)
            await asyncio.gather(*(send(round, move) for round, move in moves))
            if not moves:
                await asyncio.sleep(0.1)
    finally:
        await asyncio.gather(*(screen.close() for screen in (lead, *bots.values())))
